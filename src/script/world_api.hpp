#pragma once

struct lua_State;

namespace towline {

/// Adds `world` to the environment on top of the stack.
void add_world_module(lua_State* lua);

}  // namespace towline
