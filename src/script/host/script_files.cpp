#include "script/host/script_files.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/assert.hpp"
#include "core/hash.hpp"
#include "script/load/data_file.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/handles.hpp"
#include "script/vm/library.hpp"
#include "script/vm/sandbox.hpp"

namespace towline {
namespace {

/// Watching costs time after every handler, so a file with more values than this is watched only in part.
constexpr std::size_t kMaxWatched = 20'000;

int refuse_global(lua_State* lua) {
  return luaL_error(lua, "cannot set the global '%s', which would not be saved: %s", luaL_tolstring(lua, 2, nullptr),
                    lua_tostring(lua, lua_upvalueindex(1)));
}

/// Moves every global behind the table at `index`, so that setting even one that exists is refused.
void seal_globals(lua_State* lua, int index, const std::string& advice) {
  lua_newtable(lua);
  lua_newtable(lua);
  for (lua_pushnil(lua); lua_next(lua, index) != 0;) {
    lua_pushvalue(lua, -2);
    lua_insert(lua, -2);
    lua_rawset(lua, -4);
    lua_pushvalue(lua, -1);
    lua_pushnil(lua);
    lua_rawset(lua, index);
  }
  lua_setfield(lua, -2, "__index");
  push_text(lua, advice);
  lua_pushcclosure(lua, refuse_global, 1);
  lua_setfield(lua, -2, "__newindex");
  lua_pushliteral(lua, "globals");
  lua_setfield(lua, -2, "__metatable");
  lua_setmetatable(lua, index);
}

/// Hashes a value shallowly: a table or function counts by its serial number, and not by what it holds.
std::uint64_t shallow_hash(lua_State* lua, int index) {
  constexpr std::size_t kHashedTextLength = 64;
  const int type = lua_type(lua, index);
  std::uint64_t bits = Sandbox::of(lua).serial_number(index);
  if (type == LUA_TBOOLEAN) bits = static_cast<std::uint64_t>(lua_toboolean(lua, index));
  if (type == LUA_TNUMBER) bits = std::bit_cast<std::uint64_t>(lua_tonumber(lua, index));
  if (type == LUA_TUSERDATA) bits = static_cast<std::uint64_t>(packed_handle_at(lua, index));
  if (type == LUA_TSTRING)
    bits = lua_rawlen(lua, index) ^ std::hash<std::string_view>{}(check_text(lua, index).substr(0, kHashedTextLength));
  return scramble(bits + static_cast<std::uint64_t>(type));
}

/// Hashes the entries of the table on top of the stack, or if `upvalue` is not 0 that upvalue of the function there.
std::uint64_t digest_of(lua_State* lua, int upvalue) {
  std::uint64_t digest = 0;
  if (upvalue > 0) {
    lua_getupvalue(lua, -1, upvalue);
    digest = shallow_hash(lua, -1);
    lua_pop(lua, 1);
    return digest;
  }
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
    digest += scramble(shallow_hash(lua, -2)) ^ shallow_hash(lua, -1);
  return digest;
}

/// Finds the tables and functions that can be reached from a file's own, breadth first.
class ReachableSearch {
 public:
  /// The search skips the serial numbers in `seen`, and adds those that it finds.
  ReachableSearch(lua_State* lua, std::set<std::uint64_t>& seen) : lua_(lua), queue_(lua_gettop(lua) + 1), seen_(seen) {
    lua_newtable(lua);
  }

  /// Pops the value on top of the stack, and queues it if it is a table or function that has not been seen.
  void add(const std::string& name) {
    const std::uint64_t serial = Sandbox::of(lua_).serial_number(-1);
    if (++values_ > kMaxWatched || serial == 0 || !seen_.insert(serial).second) return lua_pop(lua_, 1);
    names_.push_back(name);
    lua_rawseti(lua_, queue_, std::ssize(names_));
  }

  /// Calls `found(name, upvalue)` with each table or function on top of the stack.
  template <class Found>
  void run(Found found) {
    for (std::size_t next = 0; next < names_.size(); ++next, lua_pop(lua_, 1)) {
      const std::string name = names_[next];
      if (lua_rawgeti(lua_, queue_, static_cast<lua_Integer>(next) + 1) == LUA_TTABLE) {
        for (lua_pushnil(lua_); lua_next(lua_, -2) != 0;) add(name);
        if (lua_getmetatable(lua_, -1) != 0) add(name);
        if (values_ <= kMaxWatched) found(name, 0);
        continue;
      }
      for (int upvalue = 1; const char* local = lua_getupvalue(lua_, -1, upvalue); ++upvalue) {
        const std::string what =
            std::string_view(local) == "_ENV" ? "a global" : fmt::format("the file-level local '{}'", local);
        add(what);
        found(what, upvalue);
      }
    }
  }

 private:
  lua_State* lua_;
  int queue_;
  std::size_t values_ = 0;
  std::set<std::uint64_t>& seen_;
  std::vector<std::string> names_;
};

}  // namespace

void ScriptFiles::prepare(const Catalog& catalog, const Hook& hook) {
  if (files_.contains(hook.file)) return;
  if (!catalog.scripts.contains(hook.file)) throw Fault("the file is no longer loaded", {hook.file});
  const ScriptText& script = catalog.scripts.at(hook.file);
  // It draws the numbers that it drew when the mod was loaded, and not the world's.
  const Random drawn = std::exchange(sandbox_.random, {hash_of(script.path)});
  File file;
  try {
    sandbox_.run(hook.file, kDataFileBudget, [&](lua_State* lua) {
      push_environment(lua, hook.file);
      push_loaded_libraries(lua, 1);
      file.libraries = luaL_ref(lua, LUA_REGISTRYINDEX);
      sandbox_.load(script.text, hook.file, 1);
      lua_call(lua, 0, 1);
      lua_pushvalue(lua, 1);
      add_modules_(lua);
      lua_pop(lua, 1);
      seal_globals(lua, 1, advice_);
      lua_newtable(lua);
      file.objects = luaL_ref(lua, LUA_REGISTRYINDEX);
      lua_pushvalue(lua, 2);
      file.table = luaL_ref(lua, LUA_REGISTRYINDEX);
      watch_reachable(lua, file, "the table that the file returns");
      file.own_count = file.watched.size();
      watch_libraries(lua, file);
    });
  } catch (const Fault&) {
    sandbox_.random = drawn;
    release(file);
    throw;
  }
  sandbox_.random = drawn;
  files_[hook.file] = std::move(file);
}

/// Pops a value, and records a digest of everything that can be reached from it and is not yet watched.
void ScriptFiles::watch_reachable(lua_State* lua, File& file, const std::string& name) {
  const int root = lua_gettop(lua);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, file.objects);
  ReachableSearch search(lua, file.seen);
  lua_pushvalue(lua, root);
  search.add(name);
  search.run([&](const std::string& found, int upvalue) {
    file.watched.push_back({found, upvalue, digest_of(lua, upvalue)});
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, root + 1, std::ssize(file.watched));
  });
  lua_settop(lua, root - 1);
}

/// A handler may require a library at any time, so this looks for libraries that are not yet watched.
void ScriptFiles::watch_libraries(lua_State* lua, File& file) {
  lua_rawgeti(lua, LUA_REGISTRYINDEX, file.libraries);
  for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
    const std::uint64_t serial = Sandbox::of(lua).serial_number(-1);
    if (serial == 0 || file.seen.contains(serial)) {
      lua_pop(lua, 1);
    } else {
      watch_reachable(lua, file, fmt::format("the table that {} returns", check_text(lua, -2)));
    }
  }
  lua_pop(lua, 1);
}

void ScriptFiles::watch(lua_State* lua, const Hook& hook, const std::string& name) {
  watch_reachable(lua, files_.at(hook.file), name);
}

void ScriptFiles::push(lua_State* lua, const Hook& hook) const {
  TOWLINE_ASSERT(files_.contains(hook.file));
  lua_rawgeti(lua, LUA_REGISTRYINDEX, files_.at(hook.file).table);
  for (const std::string& key : hook.path) {
    if (!lua_istable(lua, -1)) break;
    push_text(lua, key);
    if (lua_rawget(lua, -2) == LUA_TNIL && key.starts_with('#')) {
      lua_pop(lua, 1);
      lua_rawgeti(lua, -1, std::strtoll(key.c_str() + 1, nullptr, 10));
    }
    lua_remove(lua, -2);
  }
  if (!lua_isfunction(lua, -1)) throw Fault("the file, or one that it requires, has changed since it was loaded");
}

std::optional<ScriptFiles::Change> ScriptFiles::find_change(lua_State* lua, const Hook& hook) {
  File& file = files_.at(hook.file);
  luaL_checkstack(lua, LUA_MINSTACK, nullptr);
  watch_libraries(lua, file);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, file.objects);
  std::optional<Change> change;
  for (std::size_t i = 0; i < file.watched.size() && !change; ++i, lua_pop(lua, 1)) {
    const Watched& watched = file.watched[i];
    lua_rawgeti(lua, -1, static_cast<lua_Integer>(i) + 1);
    if (digest_of(lua, watched.upvalue) != watched.digest) change = Change{watched.name, i < file.own_count};
  }
  lua_pop(lua, 1);
  return change;
}

void ScriptFiles::forget(const Hook& hook) {
  const auto found = files_.find(hook.file);
  if (found == files_.end()) return;
  release(found->second);
  files_.erase(found);
}

void ScriptFiles::release(const File& file) {
  // A run would clear the budget and the traceback, which the caller may be about to report.
  for (const int reference : {file.table, file.objects, file.libraries}) {
    if (reference != 0) sandbox_.release(reference);
  }
}

}  // namespace towline
