#pragma once

#include "core/workers.hpp"

namespace towline {

struct World;

/// One tick of every ship's shield, battery and afterburner, and of a disabled player's repairs.
void update_power(World& world, Workers& workers);

}  // namespace towline
