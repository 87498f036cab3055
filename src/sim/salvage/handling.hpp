#pragma once

#include <vector>

#include "physics/rope/rope.hpp"
#include "sim/state/handling.hpp"

namespace towline {

struct World;

// Keeps the record of how the player handles each load.

/// These return null if the player has not had a line on the load.
const Handling* find_handling(const World& world, ShipId load);
Handling* find_handling(World& world, ShipId load);

/// The loose things without power that are tied to the player's ship, directly or not.
std::vector<ShipId> loads_in_tow(const World& world);

/// The tension above which a line of the player's counts as snatched.
double snatch_tension(const World& world, const Rope& rope);

/// Adds one tick to the records. Call it once the tick's collisions and parted lines are among the world's events.
void update_handling(World& world);

/// Closes a load's record for marking. A load that the player never hooked gets an empty record.
Delivery delivery_of(const World& world, ShipId load);

/// Event: the player has lost marks on `ship`.
struct LoadMishandled {
  ShipId ship;
  Vec2 pos;
  Vec2 vel;
  bool knock = false;  ///< Otherwise it was a snatch.
};

}  // namespace towline
