#pragma once

#include "physics/rope/rope.hpp"

namespace towline {

/// Gives a rope the length `goal` at once. Only the link and node nearest the drum change, and mass passes between that
/// node and the ship with its momentum. Nodes are added and removed as that link grows and shrinks.
void wind_to(Bodies& bodies, Rope& rope, double goal);

/// Turns the winch for `time`, toward the length that is asked of it.
///
/// `may_be_blocked` says that something solid could keep the rope's ends from coming together. The winch then stalls
/// before it stretches the rope to its limit or parts it.
void turn_winch(Bodies& bodies, Rope& rope, double time, bool may_be_blocked);

}  // namespace towline
