#pragma once

#include "snapshot/snapshot.hpp"

namespace towline {

/// Fills in what a snapshot's player is told about the load in view, and about bringing a load in.
void view_salvage(const World& world, Snapshot& snapshot);

}  // namespace towline
