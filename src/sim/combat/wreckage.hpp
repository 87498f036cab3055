#pragma once

#include "sim/state/ship.hpp"

namespace towline {

/// Takes a destroyed hull out of the world, and leaves in its place its pieces, its debris and the pods of its cargo.
void replace_with_wreckage(World& world, ShipId id);

}  // namespace towline
