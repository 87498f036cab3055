#pragma once

#include "script/api/api.hpp"
#include "sim/state/ship.hpp"

struct lua_State;

namespace towline {

void define_ship_handle(lua_State* lua);

/// Pushes nil for the id that names nothing.
void push_ship(lua_State* lua, ShipId id);
ShipId check_ship(lua_State* lua, int index);

void push_ships(lua_State* lua, std::span<const ShipId> ships);

/// What any ship has, orders and changes apart.
std::span<const Member> ship_members();
void walk_controls(Schema& schema, Controls& controls);

}  // namespace towline
