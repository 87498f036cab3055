#pragma once

#include "sim/state/ship.hpp"

// An AI pilot who is towing keeps track of its headway, so that it gives up a load instead of hanging on it for ever.
namespace towline {

/// Starts the count of trouble afresh if `order`, which a ship is about to be given, is not the tow that it is on.
void note_tow_order(Ship& ship, const Order& order);

/// Counts a tick in which a tug has `left` metres to go, and returns whether it is time to give up. Time counts only
/// while it is `hindered`, so a tow in open space may be as slow as it likes.
bool is_out_of_patience(World& world, BodyIndex tug, double left, bool hindered);

/// Lets go of the load that a ship was ordered to tow, and stops the ship.
void abandon_load(World& world, ShipId tug);

/// Whether a ship has lately given up this load as stuck.
bool has_abandoned(const World& world, ShipId tug, ShipId load);

}  // namespace towline
