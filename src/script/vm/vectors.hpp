#pragma once

#include "core/vec2.hpp"

struct lua_State;

namespace towline {

// A vector is a table with `x` and `y`, and with a metatable that gives it arithmetic and methods. Every script in a
// Lua state shares that metatable, so `getmetatable` does not show it.

void push_vector(lua_State* lua, Vec2 vector);

/// Makes the table on top of the stack a vector.
void mark_as_vector(lua_State* lua);

bool is_vector(lua_State* lua, int index);

/// Makes the metatable, and adds `vec` to the globals on top of the stack.
void open_vectors(lua_State* lua);

}  // namespace towline
