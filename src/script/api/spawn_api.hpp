#pragma once

#include "script/api/api.hpp"

namespace towline {

// These implement `world.spawn` and `world.fleet`.
int spawn_ship(lua_State* lua);
int spawn_fleet(lua_State* lua);

/// Makes a fleet near the ship or point at `index`, or at the fleet's own `pos` if that value is nil.
std::vector<ShipId> spawn_fleet_near(lua_State* lua, Fleet fleet, int index);

std::vector<FieldDoc> document_spawn_options();
std::vector<FieldDoc> document_fleet_options();

}  // namespace towline
