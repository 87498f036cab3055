#include "script/vm/handles.hpp"

#include <array>
#include <new>

#include "core/assert.hpp"
#include "script/vm/binding.hpp"

namespace towline {
namespace {

constexpr std::array kNames{"ship", "tether", "force field"};
constexpr const char* kLiveHandles = "towline.handles";

int refuse_assignment(lua_State* lua) {
  const Handle handle = to_handle(lua, 1).value_or(Handle{});
  return luaL_error(lua, "cannot set '%s': the fields of a %s can only be read", luaL_tolstring(lua, 2, nullptr),
                    name_of(handle.kind));
}

int show(lua_State* lua) {
  const Handle handle = to_handle(lua, 1).value_or(Handle{});
  lua_pushfstring(lua, "%s: %I.%I", name_of(handle.kind), lua_Integer{handle.slot}, lua_Integer{handle.generation});
  return 1;
}

}  // namespace

const char* name_of(HandleKind kind) { return kNames.at(static_cast<std::size_t>(kind)); }

void define_handle(lua_State* lua, HandleKind kind, lua_CFunction index) {
  const int top = lua_gettop(lua);
  if (luaL_getsubtable(lua, LUA_REGISTRYINDEX, kLiveHandles) == 0) {
    lua_newtable(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
  }
  luaL_newmetatable(lua, name_of(kind));
  const luaL_Reg events[] = {
      {"__index", index}, {"__newindex", refuse_assignment}, {"__tostring", show}, {nullptr, nullptr}};
  luaL_setfuncs(lua, events, 0);
  lua_pushstring(lua, name_of(kind));
  lua_setfield(lua, -2, "__metatable");
  lua_pop(lua, 2);
  TOWLINE_ASSERT(lua_gettop(lua) == top);
}

void push_handle(lua_State* lua, Handle handle) {
  const int top = lua_gettop(lua);
  lua_getfield(lua, LUA_REGISTRYINDEX, kLiveHandles);
  if (lua_rawgeti(lua, -1, pack_handle(handle)) == LUA_TNIL) {
    lua_pop(lua, 1);
    new (lua_newuserdatauv(lua, sizeof(Handle), 0)) Handle(handle);
    luaL_setmetatable(lua, name_of(handle.kind));
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, -3, pack_handle(handle));
  }
  lua_remove(lua, -2);
  TOWLINE_ASSERT(lua_gettop(lua) == top + 1);
}

std::optional<Handle> to_handle(lua_State* lua, int index) {
  if (lua_type(lua, index) != LUA_TUSERDATA) return std::nullopt;
  return *static_cast<const Handle*>(lua_touserdata(lua, index));
}

Handle check_handle(lua_State* lua, int index, HandleKind kind) {
  const std::optional<Handle> handle = to_handle(lua, index);
  if (!handle || handle->kind != kind) luaL_typeerror(lua, index, name_of(kind));
  return handle.value_or(Handle{});
}

std::int64_t packed_handle_at(lua_State* lua, int index) {
  return pack_handle(to_handle(lua, index).value_or(Handle{}));
}

}  // namespace towline
