#pragma once

#include "script/api/api.hpp"

struct lua_State;

namespace towline {

/// Adds `world` to the environment on top of the stack.
void add_world_module(lua_State* lua);

/// Returns the members of `world`, except those of `chart_members`.
std::span<const Member> world_members();

}  // namespace towline
