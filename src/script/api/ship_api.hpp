#pragma once

#include "script/api/api.hpp"
#include "sim/state/ship.hpp"

struct lua_State;

namespace towline {

void define_ship_handle(lua_State* lua);

/// Pushes a ship's handle, or nil for the null id.
void push_ship(lua_State* lua, ShipId id);
ShipId check_ship(lua_State* lua, int index);

/// Returns the ship in argument 1, or an empty record if that ship is gone.
const Ship& record_of(lua_State* lua);

void push_ships(lua_State* lua, std::span<const ShipId> ships);

/// Returns the members of a ship's handle, except those for orders, changes and staging.
std::span<const Member> ship_members();
void walk_controls(Schema& schema, Controls& controls);

}  // namespace towline
