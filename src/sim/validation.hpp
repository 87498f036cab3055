#pragma once

#include <vector>

#include "sim/state/ship.hpp"

namespace towline {

/// Throws a `Fault` that says what is wrong unless a world keeps the invariants that the simulation relies on. A world
/// that was read from a file is held to this, and while assertions are on so is the running one, after each tick.
void validate(const World& world);

/// Whether every item is a positive amount of some commodity.
bool is_valid(const Cargo& cargo);

/// Whether every mount has an outfit.
bool has_outfits(const std::vector<Mount>& mounts);

/// While assertions are on, aborts with the cause unless the world is valid. Call it when missions have had their
/// events.
void assert_valid(const World& world);

}  // namespace towline
