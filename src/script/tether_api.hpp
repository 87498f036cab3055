#pragma once

#include "sim/tethers.hpp"

struct lua_State;

namespace towline {

void define_tether_handle(lua_State* lua);
void push_tether(lua_State* lua, TetherId id);

/// `world.tether`.
int make_tether(lua_State* lua);

}  // namespace towline
