#pragma once

#include "sim/world.hpp"

namespace towline {

/// Throws a `Fault` unless a world that was read from a file keeps the invariants that the simulation relies on.
void check_soundness(const World& world);

}  // namespace towline
