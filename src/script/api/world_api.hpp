#pragma once

#include "script/api/api.hpp"

struct lua_State;

namespace towline {

/// Adds `world` to the environment on top of the stack.
void add_world_module(lua_State* lua);

/// Returns the members of `world`, except those for the chart, the data and the scene.
std::span<const Member> world_members();

}  // namespace towline
