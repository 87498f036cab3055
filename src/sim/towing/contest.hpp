#pragma once

#include "sim/state/tether.hpp"

namespace towline {

// A tug of war is two ships under power that pull one load in opposite directions.

/// Another tug's line on the same load as `line`, if there is one. A line that pulls against `line` comes first.
TetherId rival_line(const World& world, TetherId line);

/// Whether two lines on one load are both nearly taut, and lead away from it more than a right angle apart.
bool pull_against(const World& world, TetherId one, TetherId other);

/// Advances each line's `contested` time by a tick.
void update_contests(World& world);

/// Whether a ship gave up this load in a tug of war, and the winner still has it.
bool has_yielded(const World& world, ShipId ship, ShipId load);

}  // namespace towline
