#pragma once

#include <span>

#include "physics/island/lines.hpp"
#include "physics/island/touches.hpp"

// This header puts right the positions that solving for velocities has left wrong. Bodies are moved, but never given
// speed, so no correction adds kinetic energy.
namespace towline {

/// Parts overlapping bodies and brings ropes within their lengths, together, and leaves the touches and wraps up to
/// date. A deep overlap is only reduced, by as much as suits the time `h`.
void correct_positions(const IslandTick& tick, Touches& touches, IslandRopes& ropes, Solver& solver, double h);

/// Moves a body, with the rest of its rig, to the nearest place that is clear of the fixed bodies in `neighbours`.
void move_clear(const PhysicsState& state, BodyIndex body, const NeighbourList& neighbours);

}  // namespace towline
