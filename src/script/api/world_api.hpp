#pragma once

#include "script/api/api.hpp"

struct lua_State;

namespace towline {

/// Adds `world` to the environment on top of the stack.
void add_world_module(lua_State* lua);

/// Those that are not about the chart.
std::span<const Member> world_members();

}  // namespace towline
