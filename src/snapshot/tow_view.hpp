#pragma once

#include "snapshot/snapshot.hpp"

namespace towline {

/// Fills in a snapshot's lines and harpoons, and what its player is told about towing.
void view_towing(const World& world, Snapshot& snapshot);

}  // namespace towline
