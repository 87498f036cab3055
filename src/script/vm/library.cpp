#include "script/vm/library.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/assert.hpp"
#include "core/strings.hpp"
#include "files/mods.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/source_text.hpp"
#include "script/vm/vectors.hpp"

namespace towline {
namespace {

int print(lua_State* lua) {
  std::string line;
  for (int i = 1, count = lua_gettop(lua); i <= count; ++i) {
    push_display_text(lua, i);
    if (i > 1) line += '\t';
    line += check_text(lua, -1);
    lua_pop(lua, 1);
  }
  Sandbox& sandbox = Sandbox::of(lua);
  // The charge is high enough that a loop cannot flood the terminal before it is stopped.
  sandbox.charge(10'000 + 10 * static_cast<double>(line.size()));
  sandbox.print(line);
  return 0;
}

int to_display_text(lua_State* lua) {
  luaL_checkany(lua, 1);
  push_display_text(lua, 1);
  return 1;
}

/// Refuses `__gc` and `__mode`. Lua runs finalizers with hooks off, so a loop in one could never be stopped. Weak
/// tables would show scripts when the collector runs.
int set_metatable(lua_State* lua) {
  for (const char* key : {"__gc", "__mode"}) {
    if (!lua_istable(lua, 2)) break;
    lua_pushstring(lua, key);
    if (lua_rawget(lua, 2) != LUA_TNIL) return luaL_error(lua, "%s is not available to scripts", key);
    lua_pop(lua, 1);
  }
  return call_original(lua);
}

/// Replaces `xpcall`. Lua's own runs the handler inside the failing hook, where hooks are off, so this version runs the
/// handler afterwards.
int call_with_handler(lua_State* lua) {
  luaL_checktype(lua, 2, LUA_TFUNCTION);
  lua_pushvalue(lua, 1);
  lua_copy(lua, 2, 1);
  lua_replace(lua, 2);
  const bool succeeded = lua_pcall(lua, lua_gettop(lua) - 2, LUA_MULTRET, 0) == LUA_OK;
  if (!succeeded) {
    lua_pushvalue(lua, 1);
    lua_insert(lua, 2);
    lua_pcall(lua, 1, 1, 0);
  }
  lua_pushboolean(lua, succeeded ? 1 : 0);
  lua_replace(lua, 1);
  return lua_gettop(lua);
}

std::string missing_library(const Mods& mods, const std::string& path) {
  std::vector<std::string> known;
  for (const Mod& mod : mods.all) std::ranges::copy(mod.list("lib"), std::back_inserter(known));
  return fmt::format("no mod has the file '{}'{}", path, suggestion(path, known));
}

/// Implements `require`. Upvalue 1 is the caller's environment. Upvalue 2 holds the libraries that the caller has
/// loaded, with false for a library that is still loading.
int require(lua_State* lua) {
  std::string name(check_text(lua, 1));
  std::ranges::replace(name, '.', '/');
  const std::string path = fmt::format("lib/{}.lua", name);
  const int loaded = lua_upvalueindex(2);
  if (lua_getfield(lua, loaded, path.c_str()) != LUA_TNIL) {
    if (lua_toboolean(lua, -1) == 0) throw Fault(fmt::format("'{}' requires itself, or failed earlier", path));
    return 1;
  }
  // A library shares its caller's globals, where `tr` may be something else, so it can ask for the originals.
  if (name == "towline/text") {
    lua_newtable(lua);
    add_text_functions(lua);
    return 1;
  }
  Sandbox& sandbox = Sandbox::of(lua);
  sandbox.charge(10'000);
  const Mods::File* file = sandbox.mods.keep(path);
  if (file == nullptr) throw Fault(missing_library(sandbox.mods, path));
  lua_pushboolean(lua, 0);
  lua_setfield(lua, loaded, path.c_str());
  try {
    sandbox.load(decode_source(file->bytes, file->name), file->name, lua_upvalueindex(1));
  } catch (const Fault& fault) {
    throw Fault(fmt::format("in {}: {}", file->name, fault.what()));
  }
  lua_call(lua, 0, 1);
  if (lua_toboolean(lua, -1) == 0) lua_pushboolean(lua, 1);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, loaded, path.c_str());
  return 1;
}

/// Replaces the table on top of the stack with a copy, and copies the tables in it too.
void copy_library(lua_State* lua, int size) {
  lua_createtable(lua, 0, size);
  for (lua_pushnil(lua); lua_next(lua, -3) != 0;) {
    if (lua_istable(lua, -1)) copy_library(lua, 16);
    lua_pushvalue(lua, -2);
    lua_insert(lua, -2);
    lua_rawset(lua, -4);
  }
  lua_remove(lua, -2);
}

void open_module(lua_State* lua, const char* name, lua_CFunction open, void (*change)(lua_State*)) {
  luaL_requiref(lua, name, open, 1);
  change(lua);
  lua_pop(lua, 1);
}

void restrict_globals(lua_State* lua) {
  for (const char* name : {"collectgarbage", "dofile", "load", "loadfile", "warn", "_G"}) {
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
  }
  const luaL_Reg replacements[] = {
      {"print", guarded<print>}, {"tostring", to_display_text}, {"xpcall", call_with_handler}, {nullptr, nullptr}};
  luaL_setfuncs(lua, replacements, 0);
  wrap_function(lua, "setmetatable", set_metatable);
  wrap_function(lua, "tonumber", clocked_by_length);
  make_iteration_ordered(lua);
  add_text_functions(lua);
  open_vectors(lua);
}

}  // namespace

void open_library(lua_State* lua) {
  const int top = lua_gettop(lua);
  open_module(lua, LUA_GNAME, luaopen_base, restrict_globals);
  open_module(lua, LUA_MATHLIBNAME, luaopen_math, make_maths_repeatable);
  open_module(lua, LUA_STRLIBNAME, luaopen_string, guard_string_library);
  open_module(lua, LUA_TABLIBNAME, luaopen_table, guard_table_library);
  open_module(lua, LUA_UTF8LIBNAME, luaopen_utf8, guard_utf8_library);

  // Every string shares one metatable, which would be a way into the library that all scripts share.
  lua_pushliteral(lua, "");
  lua_getmetatable(lua, -1);
  lua_pushliteral(lua, "string");
  lua_setfield(lua, -2, "__metatable");
  lua_pop(lua, 2);
  TOWLINE_ASSERT(lua_gettop(lua) == top);
}

void push_environment(lua_State* lua) {
  const int top = lua_gettop(lua);
  lua_pushglobaltable(lua);
  copy_library(lua, 32);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, -2, LUA_GNAME);
  lua_pushvalue(lua, -1);
  lua_newtable(lua);
  lua_pushcclosure(lua, guarded<require>, 2);
  lua_setfield(lua, -2, "require");
  TOWLINE_ASSERT(lua_gettop(lua) == top + 1);
}

void push_loaded_libraries(lua_State* lua, int environment) {
  lua_getfield(lua, environment, "require");
  lua_getupvalue(lua, -1, 2);
  lua_remove(lua, -2);
  TOWLINE_ASSERT(lua_istable(lua, -1));
}

void push_display_text(lua_State* lua, int index) {
  const bool has_address = lua_istable(lua, index) || lua_isfunction(lua, index);
  if (has_address && luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL) {
    const auto serial = static_cast<lua_Integer>(Sandbox::of(lua).serial_number(index));
    lua_pushfstring(lua, "%s: %I", luaL_typename(lua, index), serial);
    return;
  }
  if (has_address) lua_pop(lua, 1);
  luaL_tolstring(lua, index, nullptr);
}

}  // namespace towline
