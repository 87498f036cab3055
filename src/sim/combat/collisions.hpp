#pragma once

#include <span>

#include "physics/body/interactions.hpp"
#include "sim/state/ship.hpp"

namespace towline {

// Turns the physics' impacts into damage, and decides who is to blame for it.

/// The ship under power that is towing `body` or has just thrown it, or else `body` itself.
ShipId mover_of(const World& world, ShipId body);

/// Call this once in each tick, even with no impacts, because it also notes who has what in tow.
void damage_by_impacts(World& world, std::span<const Impact> impacts);

/// Event: `ship` and `other` collided.
struct ShipsCollided {
  ShipId ship;
  ShipId other;
  Vec2 pos;
  Vec2 vel;
  double damage = 0;    ///< To each, before the limit on what the player's ship loses in one crash.
  ShipId ship_hit_by;   ///< The attacker of `ship`: `other`, or the tug that is towing it or has just thrown it.
  ShipId other_hit_by;  ///< The attacker of `other`, likewise.
};

}  // namespace towline
