#include "script/vm/handles.hpp"

#include <array>
#include <new>

#include "core/assert.hpp"
#include "script/vm/binding.hpp"

namespace towline {
namespace {

constexpr std::array kNames{"ship", "tether", "force field"};
constexpr const char* kLiveHandles = "towline.handles";

/// The address of each of these is the registry's key for the latest handles of one kind, by slot. They are quicker to
/// find there than among the live handles, and the collector does not throw them away between two uses.
constexpr std::array<char, kNames.size()> kLatestHandles{};

const void* latest_key(HandleKind kind) { return &kLatestHandles[static_cast<std::size_t>(kind)]; }

/// A handle is made only once while any script holds it, so that handles can be compared and used as keys.
void push_live_handle(lua_State* lua, Handle handle) {
  lua_getfield(lua, LUA_REGISTRYINDEX, kLiveHandles);
  if (lua_rawgeti(lua, -1, pack_handle(handle)) == LUA_TNIL) {
    lua_pop(lua, 1);
    new (lua_newuserdatauv(lua, sizeof(Handle), 0)) Handle(handle);
    luaL_setmetatable(lua, name_of(handle.kind));
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, -3, pack_handle(handle));
  }
  lua_remove(lua, -2);
}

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

void define_handle(lua_State* lua, HandleKind kind) {
  const int top = lua_gettop(lua);
  lua_newtable(lua);
  lua_rawsetp(lua, LUA_REGISTRYINDEX, latest_key(kind));
  if (luaL_getsubtable(lua, LUA_REGISTRYINDEX, kLiveHandles) == 0) {
    lua_newtable(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
  }
  luaL_newmetatable(lua, name_of(kind));
  const luaL_Reg events[] = {{"__newindex", refuse_assignment}, {"__tostring", show}, {nullptr, nullptr}};
  luaL_setfuncs(lua, events, 0);
  lua_pushvalue(lua, top);
  lua_setfield(lua, -2, "__index");
  lua_pushstring(lua, name_of(kind));
  lua_setfield(lua, -2, "__metatable");
  lua_pop(lua, 3);
  TOWLINE_ASSERT(lua_gettop(lua) == top - 1);
}

void push_handle(lua_State* lua, Handle handle) {
  luaL_checkstack(lua, 4, nullptr);
  lua_rawgetp(lua, LUA_REGISTRYINDEX, latest_key(handle.kind));
  lua_rawgeti(lua, -1, lua_Integer{handle.slot} + 1);
  const auto* latest = static_cast<const Handle*>(lua_touserdata(lua, -1));
  if (latest == nullptr || latest->generation != handle.generation) {
    lua_pop(lua, 1);
    push_live_handle(lua, handle);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, -3, lua_Integer{handle.slot} + 1);
  }
  lua_replace(lua, -2);
}

std::optional<Handle> to_handle(lua_State* lua, int index) {
  if (lua_type(lua, index) != LUA_TUSERDATA) return std::nullopt;
  return *static_cast<const Handle*>(lua_touserdata(lua, index));
}

Handle check_handle(lua_State* lua, int index, HandleKind kind) {
  // The only userdata that a script can hold are handles.
  const auto* handle = static_cast<const Handle*>(lua_touserdata(lua, index));
  if (handle != nullptr && handle->kind == kind) return *handle;
  luaL_typeerror(lua, index, name_of(kind));
  return {};
}

std::int64_t packed_handle_at(lua_State* lua, int index) {
  return pack_handle(to_handle(lua, index).value_or(Handle{}));
}

}  // namespace towline
