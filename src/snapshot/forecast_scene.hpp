#pragma once

#include "snapshot/snapshot.hpp"

namespace towline {

/// Copies the small part of the world that a forecast needs into `player`: the player's rig, what its lines are bent
/// round, the few bodies that it is likeliest to hit, and the wells and currents.
void copy_forecast_scene(const World& world, PlayerView& player);

}  // namespace towline
