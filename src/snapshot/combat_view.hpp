#pragma once

#include "snapshot/snapshot.hpp"

namespace towline {

/// Fills in a snapshot's shots, turrets and beams, and what its player is told about the target.
void view_combat(const World& world, Snapshot& snapshot);

}  // namespace towline
