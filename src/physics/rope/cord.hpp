#pragma once

#include <span>
#include <vector>

#include "physics/rope/rope_step.hpp"
#include "physics/solver/solver.hpp"

// This header has the constraint that carries a rope's load. The cord runs along the rope's path from end to end. It is
// an implicit spring and damper that only pulls, with a hard limit at the maximum length.
namespace towline {

/// Fills in a step's geometry, and appends its legs. There is always at least one.
void measure_cord(const Bodies& bodies, RopeStep& step, std::vector<Leg>& legs);

/// Returns the speed at which a path grows longer.
double lengthening(const Bodies& bodies, std::span<const Leg> legs);

/// Adds the cord's row for a substep, and returns its index. `strands` is working memory.
std::size_t add_cord_row(const Bodies& bodies, const RopeStep& step, std::span<const Leg> legs, double h,
                         std::vector<Strand>& strands, Solver& solver);

/// Adds a row to a problem of positions, which brings the path within the rope's maximum length. It gives way if a
/// contact forbids that.
void add_length_row(const Bodies& bodies, const RopeStep& step, std::span<const Leg> legs, std::vector<Strand>& strands,
                    Solver& solver);

/// Returns the impulse that a solved row puts through one of its legs.
double leg_impulse(const Solver& solver, const Row& row, std::size_t leg);

/// Writes a solved row's tensions and slips into its rope.
void record_tensions(const Solver& solver, const Row& row, const RopeStep& step, std::span<const Leg> legs, double h);

/// Applies friction where a rope is fixed off the centre of a spinning body, which lets a swinging load settle and
/// trail.
void damp_swivels(Bodies& bodies, const RopeStep& step, std::span<const Leg> legs, double h);

}  // namespace towline
