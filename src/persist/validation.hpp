#pragma once

#include "sim/commands.hpp"
#include "sim/state/world.hpp"

namespace towline {

/// Throws a `Fault` unless a world that was read from a file keeps the invariants that the simulation relies on.
void validate(const World& world);

/// The same for a command from a replay, which has not been through the checks that the Lua API makes.
void validate(const Command& command);

}  // namespace towline
