#pragma once

#include "sim/ship.hpp"

struct lua_State;

namespace towline {

void define_ship_handle(lua_State* lua);

/// Pushes nil for the id that names nothing.
void push_ship(lua_State* lua, ShipId id);
ShipId check_ship(lua_State* lua, int index);

}  // namespace towline
