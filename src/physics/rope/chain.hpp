#pragma once

#include "physics/rope/span.hpp"

// A rope's nodes. Every impulse here acts along the line between two points, or is balanced as on a lever, so momentum
// and angular momentum are both conserved.
namespace towline {

/// Ropes take at least this many substeps a second.
inline constexpr double kRopeRate = 240;

/// The stiffest that the springs between the nodes can be and stay stable. `sharing` is how many ropes the rig has.
double stable_chain_stiffness(const RopeSpan& span, std::size_t sharing);

/// Applies those springs, and stops each node from going further from either end than the line between allows.
void pull_chain(Bodies& bodies, RopeSpan& span, double h);

/// Draws the nodes toward the straight line between the ends, as fast as the cord's tension would.
/// Returns how far they moved, times their mass, for the caller to balance by moving the whole rig. Moving only the
/// ends would stretch their other lines for nothing.
Vec2 straighten_chain(Bodies& bodies, const RopeSpan& span, double h);

}  // namespace towline
