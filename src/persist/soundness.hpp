#pragma once

#include "sim/commands.hpp"
#include "sim/world.hpp"

namespace towline {

/// Throws a `Fault` unless a world that was read from a file keeps the invariants that the simulation relies on.
void check_soundness(const World& world);

/// The same for a command from a replay, which has not been through the checks that the Lua API makes.
void check_soundness(const Command& command);

}  // namespace towline
