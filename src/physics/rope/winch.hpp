#pragma once

#include "physics/rope/rope.hpp"

namespace towline {

/// Turns the winch for `time`. Only the link and node nearest the drum change, and mass passes between that node and
/// the ship with its momentum. Nodes are added and removed as that link grows and shrinks.
void turn_winch(Bodies& bodies, Rope& rope, double time);

}  // namespace towline
