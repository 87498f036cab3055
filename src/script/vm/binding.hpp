#pragma once

#include <exception>
#include <string>
#include <string_view>
#include "script/vm/lua.hpp"

#include "core/assert.hpp"

namespace towline {

/// Wraps a binding so that a C++ exception becomes a Lua error at the caller's line. Lua's own errors are not
/// `std::exception`s and pass through. The error is raised after the handler, which must not be left by a jump.
template <lua_CFunction Function>
int guarded(lua_State* lua) {
  std::string message;
  try {
    return Function(lua);
  } catch (const std::exception& error) {
    message = error.what();
  }
  return luaL_error(lua, "%s", message.c_str());
}

inline std::string_view check_text(lua_State* lua, int index) {
  std::size_t length = 0;
  const char* text = luaL_checklstring(lua, index, &length);
  return {text, length};
}

inline void push_text(lua_State* lua, std::string_view text) { lua_pushlstring(lua, text.data(), text.size()); }

/// Pushes a list, calling `push_item` to push each of its values.
template <class Items, class PushItem>
void push_list(lua_State* lua, const Items& items, PushItem push_item) {
  lua_createtable(lua, static_cast<int>(items.size()), 0);
  lua_Integer place = 0;
  for (const auto& item : items) {
    push_item(item);
    lua_rawseti(lua, -2, ++place);
  }
}

/// Replaces `table[name]`, for the table on top of the stack, with `guard`, whose first upvalue is the original
/// function.
inline void wrap_function(lua_State* lua, const char* name, lua_CFunction guard) {
  TOWLINE_ASSERT(lua_istable(lua, -1));
  lua_getfield(lua, -1, name);
  TOWLINE_ASSERT(lua_iscfunction(lua, -1));
  lua_pushcclosure(lua, guard, 1);
  lua_setfield(lua, -2, name);
}

/// Calls the original function from a guard that `wrap_function` installed, with the same arguments. The original runs
/// in the guard's own call frame, so its messages have the right name and line.
inline int call_original(lua_State* lua) { return lua_tocfunction(lua, lua_upvalueindex(1))(lua); }

}  // namespace towline
