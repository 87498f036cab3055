#pragma once

#include <span>

#include "physics/collision/contacts.hpp"
#include "sim/state/ship.hpp"

namespace towline {

struct Damage {
  double damage = 0;
  bool ion = false;
  ShipId attacker;          ///< Empty for a collision.
  bool deliberate = false;  ///< The attacker was aiming at this ship.
};

/// As if it had been beaten.
void disable(World& world, ShipId id);

/// Damage comes off the shield, and then off the armour. A weapon always disables a ship before it destroys it.
void take_damage(World& world, ShipId ship, const Damage& hit_damage);

void damage_by_impacts(World& world, std::span<const Impact> impacts);

/// Removes the ships that have no armour left, leaving their debris and pods, and the objects whose time is up.
/// It waits for the end of the tick, so that no index goes stale within one.
void remove_destroyed(World& world);

}  // namespace towline
