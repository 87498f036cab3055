#pragma once

namespace towline {

/// Fills the system in play with its terrain, what was left there, its fields and its traffic.
/// A career with no danger gets no enemies.
void populate(World& world);

/// Now and then, brings a ship in by a beacon to take the place of one that has gone.
void update_traffic(World& world);

}  // namespace towline
