#pragma once

#include "core/workers.hpp"

namespace towline {

struct World;

/// Turns each ship's order into the controls that a player has, for the coming tick.
void steer_ships(World& world, Workers& workers);

}  // namespace towline
