#pragma once

#include "script/api/api.hpp"
#include "sim/state/ship.hpp"

struct lua_State;

namespace towline {

void define_ship_handle(lua_State* lua);

/// Pushes a ship's handle, or nil for the null id.
void push_ship(lua_State* lua, ShipId id);
ShipId check_ship(lua_State* lua, int index);

void push_ships(lua_State* lua, std::span<const ShipId> ships);

/// Returns the members of a ship's handle, except those of `pilot_members` and `ship_change_members`.
std::span<const Member> ship_members();
void walk_controls(Schema& schema, Controls& controls);

}  // namespace towline
