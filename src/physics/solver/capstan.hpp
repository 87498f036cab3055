#pragma once

#include <span>

#include "physics/solver/constraints.hpp"

// This header solves a rope that is bent round bodies, with friction at each bend. docs/physics.md derives the model.
namespace towline {

/// Brings shares that were only guessed within the strands' grips, and makes them sum to 1.
void settle_shares(std::span<Strand> strands);

/// Improves a row's impulse and its strands' shares, and returns the greatest change that this made to a speed.
double relax_strands(std::vector<SolverBody>& bodies, Row& row, std::span<Strand> strands);

/// Returns the speed at which rope runs into the strands before `bend` from the rest.
double slip_at(const std::vector<SolverBody>& bodies, std::span<const Strand> strands, std::size_t bend);

}  // namespace towline
