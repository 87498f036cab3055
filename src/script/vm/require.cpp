#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "files/mods.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/library.hpp"
#include "script/vm/sandbox.hpp"

namespace towline {
namespace {

constexpr std::array<std::string_view, 5> kStandardLibraries{"_G", "math", "string", "table", "utf8"};

std::string missing_library(const Mods& mods, const std::string& path) {
  std::vector<std::string> known;
  for (const Mod& mod : mods.all) std::ranges::copy(mod.list("lib"), std::back_inserter(known));
  return fmt::format("no mod has the file '{}'{}", path, suggestion(path, known));
}

/// Finds `lib/NAME.lua`, or else `lib/NAME/init.lua`, for the file that is calling.
std::string library_path(const Sandbox& sandbox, const std::string& name) {
  const Mod* asker = sandbox.mods.owner(sandbox.calling_file());
  const std::string path = fmt::format("lib/{}.lua", name);
  for (const std::string& tried : {path, fmt::format("lib/{}/init.lua", name)}) {
    if (sandbox.mods.provider(tried, asker) != nullptr) return sandbox.mods.shared_path(tried, asker);
  }
  throw Fault(missing_library(sandbox.mods, path));
}

}  // namespace

int require_library(lua_State* lua) {
  const int environment = lua_upvalueindex(1);
  const int loaded = lua_upvalueindex(2);
  std::string name(check_text(lua, 1));
  lua_settop(lua, 1);
  if (std::ranges::count(kStandardLibraries, name) > 0) {
    lua_getfield(lua, environment, name.c_str());
    return 1;
  }
  std::ranges::replace(name, '.', '/');
  // A library shares its caller's globals, where `tr` may be something else, so it can ask for the originals.
  if (name == "towline/text") {
    lua_newtable(lua);
    add_text_functions(lua);
    return 1;
  }
  Sandbox& sandbox = Sandbox::of(lua);
  const std::string path = library_path(sandbox, name);
  // A library is false here while it loads.
  if (lua_getfield(lua, loaded, path.c_str()) != LUA_TNIL) {
    if (lua_toboolean(lua, -1) == 0) throw Fault(fmt::format("'{}' requires itself, or failed earlier", path));
    return 1;
  }
  sandbox.charge(10'000);
  const Mods::File* file = sandbox.mods.keep(path);
  lua_pushboolean(lua, 0);
  lua_setfield(lua, loaded, path.c_str());
  try {
    sandbox.load_library(file->bytes, file->name, environment);
  } catch (const Fault& fault) {
    throw Fault(fmt::format("in {}: {}", file->name, fault.what()));
  }
  lua_pushvalue(lua, 1);
  push_text(lua, path);
  lua_call(lua, 2, 1);
  if (lua_toboolean(lua, -1) == 0) lua_pushboolean(lua, 1);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, loaded, path.c_str());
  // Lua also returns the file's path, which would be one value too many for a script of release 0.1 that passes
  // `require` as a last argument.
  return 1;
}

}  // namespace towline
