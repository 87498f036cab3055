#include "script/vm/library.hpp"

#include <algorithm>

#include "content/schema/list_edits.hpp"
#include "core/assert.hpp"
#include "files/mods.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/to_value.hpp"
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

/// Refuses `__gc`, because Lua runs finalizers with hooks off, so a loop in one could never be stopped. It drops
/// `__mode`, because a weak table would show a script when the collector runs.
int set_metatable(lua_State* lua) {
  if (lua_istable(lua, 2)) {
    lua_pushliteral(lua, "__gc");
    if (lua_rawget(lua, 2) != LUA_TNIL) return luaL_error(lua, "__gc is not available to scripts");
    lua_pushliteral(lua, "__mode");
    lua_pushnil(lua);
    lua_rawset(lua, 2);
    lua_pop(lua, 1);
  }
  return call_original(lua);
}

/// Puts the name of its file in the error message on top of the stack.
void name_file_in_error(lua_State* lua) {
  if (lua_type(lua, -1) != LUA_TSTRING) return;
  push_text(lua, Sandbox::of(lua).with_file_name(check_text(lua, -1)));
  lua_replace(lua, -2);
}

int protected_call(lua_State* lua) {
  luaL_checkany(lua, 1);
  const bool succeeded = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0) == LUA_OK;
  luaL_checkstack(lua, 2, nullptr);
  if (!succeeded) name_file_in_error(lua);
  lua_pushboolean(lua, succeeded ? 1 : 0);
  lua_insert(lua, 1);
  return lua_gettop(lua);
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
    name_file_in_error(lua);
    lua_pushvalue(lua, 1);
    lua_insert(lua, 2);
    lua_pcall(lua, 1, 1, 0);
  }
  lua_pushboolean(lua, succeeded ? 1 : 0);
  lua_replace(lua, 1);
  return lua_gettop(lua);
}

/// Makes `append` or `without`, whichever upvalue 1 names.
int make_list_edit(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  const Value items = to_value(lua, 1);
  luaL_argcheck(lua, items.members.empty(), 1, "it takes a list, as in append{ { kind = \"system\" } }");
  luaL_argcheck(lua, find_function(items) == nullptr, 1, "its items cannot hold functions");
  Sandbox::of(lua).charge(static_cast<double>(count_values(items)));
  lua_settop(lua, 1);
  for (int depth = 0; depth < 3; ++depth) lua_newtable(lua);
  lua_pushvalue(lua, 1);
  lua_setfield(lua, -2, lua_tostring(lua, lua_upvalueindex(1)));
  lua_rawseti(lua, -2, 1);
  lua_setfield(lua, -2, std::string(kListEdits).c_str());
  return 1;
}

void push_mod(lua_State* lua, const Mod& mod) {
  lua_newtable(lua);
  push_text(lua, mod.id);
  lua_setfield(lua, -2, "id");
  push_text(lua, mod.version);
  lua_setfield(lua, -2, "version");
  lua_newtable(lua);
  for (const ModOption& option : mod.options) {
    if (option.kind == ModOption::Kind::kFlag) {
      lua_pushboolean(lua, option.value == "true" ? 1 : 0);
    } else if (option.kind == ModOption::Kind::kChoice || lua_stringtonumber(lua, option.value.c_str()) == 0) {
      push_text(lua, option.value);
    }
    lua_setfield(lua, -2, option.id.c_str());
  }
  lua_setfield(lua, -2, "options");
}

constexpr const char* kLibraryRanks = "towline.library_ranks";

/// Numbers the library's functions in the order of their names, since their addresses differ from run to run.
void rank_library(lua_State* lua) {
  std::vector<std::pair<std::string, std::string>> names;
  for (const char* module : {LUA_GNAME, LUA_MATHLIBNAME, LUA_STRLIBNAME, LUA_TABLIBNAME, LUA_UTF8LIBNAME}) {
    module == std::string_view(LUA_GNAME) ? lua_pushglobaltable(lua) : void(lua_getglobal(lua, module));
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
      if (lua_iscfunction(lua, -1) != 0) names.emplace_back(module, lua_tostring(lua, -2));
    }
    lua_pop(lua, 1);
  }
  std::ranges::sort(names);
  lua_newtable(lua);
  lua_Integer rank = 0;
  for (const auto& [module, name] : names) {
    module == LUA_GNAME ? lua_pushglobaltable(lua) : void(lua_getglobal(lua, module.c_str()));
    lua_getfield(lua, -1, name.c_str());
    lua_pushinteger(lua, ++rank);
    lua_rawset(lua, -4);
    lua_pop(lua, 1);
  }
  lua_setfield(lua, LUA_REGISTRYINDEX, kLibraryRanks);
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
  const luaL_Reg replacements[] = {{"print", guarded<print>},
                                   {"tostring", to_display_text},
                                   {"pcall", protected_call},
                                   {"xpcall", call_with_handler},
                                   {nullptr, nullptr}};
  luaL_setfuncs(lua, replacements, 0);
  for (const char* name : {"append", "without"}) {
    lua_pushstring(lua, name);
    lua_pushcclosure(lua, guarded<make_list_edit>, 1);
    lua_setfield(lua, -2, name);
  }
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
  rank_library(lua);

  // Every string shares one metatable, which would be a way into the library that all scripts share.
  lua_pushliteral(lua, "");
  lua_getmetatable(lua, -1);
  lua_pushliteral(lua, "string");
  lua_setfield(lua, -2, "__metatable");
  lua_pop(lua, 2);
  TOWLINE_ASSERT(lua_gettop(lua) == top);
}

int library_rank(lua_State* lua, int index) {
  index = lua_absindex(lua, index);
  lua_getfield(lua, LUA_REGISTRYINDEX, kLibraryRanks);
  lua_pushvalue(lua, index);
  lua_rawget(lua, -2);
  const auto rank = static_cast<int>(lua_tointeger(lua, -1));
  lua_pop(lua, 2);
  return rank;
}

void push_environment(lua_State* lua, std::string_view file) {
  const int top = lua_gettop(lua);
  lua_pushglobaltable(lua);
  copy_library(lua, 32);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, -2, LUA_GNAME);
  lua_pushvalue(lua, -1);
  lua_newtable(lua);
  lua_pushcclosure(lua, guarded<require_library>, 2);
  lua_setfield(lua, -2, "require");
  if (const Mod* mod = Sandbox::of(lua).mods.owner(file)) {
    push_mod(lua, *mod);
    lua_setfield(lua, -2, "mod");
  }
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
    const char* type = luaL_typename(lua, index);
    const int name = luaL_getmetafield(lua, index, "__name");
    lua_pushfstring(lua, "%s: %I", name == LUA_TSTRING ? lua_tostring(lua, -1) : type, serial);
    if (name != LUA_TNIL) lua_remove(lua, -2);
    return;
  }
  if (has_address) lua_pop(lua, 1);
  luaL_tolstring(lua, index, nullptr);
}

}  // namespace towline
