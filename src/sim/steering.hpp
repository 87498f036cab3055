#pragma once

namespace towline {

struct World;

/// Turns each ship's order into the controls that a player has, for the coming tick.
void steer_ships(World& world);

}  // namespace towline
