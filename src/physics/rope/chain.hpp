#pragma once

#include "physics/rope/rope_step.hpp"

// This header moves the chain: a rope's nodes and the springs between them. Every spring acts along the line
// between two points, or is balanced as on a lever, so momentum and angular momentum are both conserved.
namespace towline {

/// Ropes take at least this many substeps a second.
inline constexpr double kRopeRate = 240;

/// Returns the greatest stiffness at which the springs between the nodes stay stable. `rope_count` is the number of
/// ropes in the rig.
double stable_chain_stiffness(const RopeStep& step, std::size_t rope_count);

/// Applies the springs between the nodes, and keeps each node as close to each end as the rope between them requires.
void apply_chain_springs(Bodies& bodies, RopeStep& step, double h);

/// Draws the nodes toward the straight line between the ends, as fast as the cord's tension would. Returns the sum of
/// their displacements times their masses, which the caller balances by moving the whole rig. Moving only the ends
/// would needlessly stretch their other ropes.
Vec2 straighten_chain(Bodies& bodies, const RopeStep& step, double h);

/// Spreads a new rope's nodes along its path.
void lay_chain(const Bodies& bodies, Rope& rope);

/// Takes the place of the springs while a rope has wraps, and is called once a tick. It puts the nodes on the path, or
/// as near it as the slack requires, and has the ends carry their mass. This conserves momentum, but the nodes' own
/// small angular momentum is only roughly kept.
void carry_chain(Bodies& bodies, Rope& rope, double dt);

}  // namespace towline
