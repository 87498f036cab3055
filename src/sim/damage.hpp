#pragma once

#include <span>

#include "physics/contacts.hpp"
#include "sim/ship.hpp"

namespace towline {

/// Comes off the shield, and then off the armour.
void take_damage(World& world, ShipId ship, double amount);

void damage_by_impacts(World& world, std::span<const Impact> impacts);

/// Removes the ships that have no armour left. It waits for the end of the tick, so that no index goes stale within
/// one.
void remove_destroyed(World& world);

}  // namespace towline
