#pragma once

#include "sim/state/career.hpp"

namespace towline {

/// Tells the player that a mission is over, and enters it in the log, unless it is quiet. `detail` is a sentence that
/// says why it failed or what it paid, and may be empty. Call this while the mission is still at its last stage.
void announce_ending(World& world, const Mission& mission, Ending ending, const Text& detail);

}  // namespace towline
