#include "script/load/data_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/function_ref.hpp"
#include "core/hash.hpp"
#include "files/mods.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/library.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/source_text.hpp"
#include "script/vm/to_value.hpp"

namespace towline {
namespace {

/// In a data file an unset global is a mistake, such as `integrator = euler`. Reading it as nil would silently drop the
/// field.
int refuse_unknown_global(lua_State* lua) {
  const char* name = luaL_tolstring(lua, 2, nullptr);
  for (const std::string_view module : {"world", "player", "mission", "campaign"}) {
    if (module == name)
      return luaL_error(lua, "'%s' can be used only inside a handler, once the game is running", name);
  }
  // A library may test for a global, to find out which version of Lua it is in.
  const Sandbox& sandbox = Sandbox::of(lua);
  const std::string_view file = sandbox.calling_file();
  if (const Mod* mod = sandbox.mods.owner(file); mod != nullptr && file.starts_with(mod->name_of("lib/"))) return 0;
  return luaL_error(lua, "unknown name '%s' (text needs quotes, as in \"%s\")", name, name);
}

void push_strict_environment(lua_State* lua, const std::string& file) {
  push_environment(lua, file);
  lua_newtable(lua);
  lua_pushcfunction(lua, refuse_unknown_global);
  lua_setfield(lua, -2, "__index");
  lua_setmetatable(lua, -2);
}

/// Adds the likely cause to Lua's message for the commonest mistakes in a data file.
Diagnostic explained(Diagnostic fault) {
  const auto says = [&](const char* words) { return fault.message.find(words) != std::string::npos; };
  if (says("near '<\\226>'") || says("near '<\\194>'")) {
    fault.message += " (a curly quote, long dash or no-break space? Retype it in a plain text editor)";
  } else if (says("unexpected symbol near '{'")) {
    fault.message += " (is 'return' missing before the table?)";
  } else if (says("'}' expected") && !says("<eof>")) {
    fault.message += " (is a comma missing before it?)";
  }
  return fault;
}

/// A fault in another mod's library is most likely in what this file passed to it. If the library quotes a word that
/// the file has, the fault is put on that word's line.
Diagnostic blamed_on_caller(Diagnostic fault, const std::string& file, std::string_view text) {
  const std::size_t open = fault.message.find('\'');
  const std::size_t close = fault.message.find('\'', open + 1);
  const bool quotes = close != std::string::npos && close > open + 2;
  const std::size_t at = quotes ? text.find(fault.message.substr(open + 1, close - open - 1)) : std::string::npos;
  if (at == std::string::npos) {
    fault.message += fmt::format(" (while loading {})", file);
    return fault;
  }
  fault.message += fmt::format(" (found by {}:{})", fault.origin.file, fault.origin.line);
  fault.origin = {file, 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'))};
  return fault;
}

std::optional<Value> run_bytes(Sandbox& sandbox, const Mod& mod, const std::string& path,
                               FunctionRef<std::string()> read, Diagnostics& faults, std::string* source, int* kept) {
  const std::string file = mod.name_of(path);
  std::optional<Value> table;
  std::string text;
  try {
    text = decode_source(read(), file);
    if (source != nullptr) *source = text;
    // A file that draws random numbers gets the same ones whatever else is loaded.
    sandbox.random.state = hash_of(path);
    sandbox.run(file, kDataFileBudget, [&](lua_State* lua) {
      push_strict_environment(lua, file);
      sandbox.load(text, file, -1);
      lua_call(lua, 0, 1);
      const SourceMap map = map_source(text);
      for (const RepeatedKey& repeat : map.repeats) {
        faults.error({file, repeat.line},
                     fmt::format("'{}' is already given on line {}", repeat.key, repeat.first_line));
      }
      if (lua_istable(lua, -1)) {
        table = to_value(lua, -1, file, map);
        if (kept != nullptr) *kept = luaL_ref(lua, LUA_REGISTRYINDEX);
      } else {
        faults.error({file, std::max(map.returned.line, 1)},
                     fmt::format("the file must return a table, as in 'return {{ ... }}', but returns {}",
                                 lua_isnil(lua, -1) ? "nothing" : describe(to_value(lua, -1))));
      }
    });
  } catch (const Fault& fault) {
    Diagnostic found = explained(fault.diagnostic());
    if (const Mod* owner = sandbox.mods.owner(found.origin.file); owner != nullptr && owner != &mod)
      found = blamed_on_caller(std::move(found), file, text);
    faults.add(std::move(found));
  }
  return table;
}

}  // namespace

std::optional<Value> run_data_file(Sandbox& sandbox, const Mod& mod, const std::string& path, Diagnostics& faults,
                                   std::string* source, int* kept) {
  return run_bytes(sandbox, mod, path, [&] { return mod.read(path); }, faults, source, kept);
}

std::optional<Value> try_data_file(Sandbox& sandbox, const Mod& mod, const std::string& path,
                                   const std::string& bytes) {
  Diagnostics faults;
  std::optional<Value> table = run_bytes(sandbox, mod, path, [&] { return bytes; }, faults, nullptr, nullptr);
  return faults.has_errors() ? std::nullopt : table;
}

}  // namespace towline
