#pragma once

#include "physics/rope/span.hpp"

// This header moves the chain: a rope's nodes and the springs between them. Every impulse here acts along the line
// between two points, or is balanced as on a lever, so momentum and angular momentum are both conserved.
namespace towline {

/// Ropes take at least this many substeps a second.
inline constexpr double kRopeRate = 240;

/// Returns the greatest stiffness at which the springs between the nodes stay stable. `rope_count` is the number of
/// ropes in the rig.
double stable_chain_stiffness(const RopeSpan& span, std::size_t rope_count);

/// Applies the springs between the nodes, and keeps each node as close to each end as the rope between them requires.
void apply_chain_springs(Bodies& bodies, RopeSpan& span, double h);

/// Draws the nodes toward the straight line between the ends, as fast as the cord's tension would. Returns the sum of
/// their displacements times their masses, which the caller balances by moving the whole rig. Moving only the ends
/// would needlessly stretch their other ropes.
Vec2 straighten_chain(Bodies& bodies, const RopeSpan& span, double h);

}  // namespace towline
