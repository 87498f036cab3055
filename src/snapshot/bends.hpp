#pragma once

#include "snapshot/snapshot.hpp"

namespace towline {

/// Sums up what a line is bent round, if anything.
std::optional<BendView> view_bend(const World& world, const Rope& rope);

/// Returns how hard a line rubs at one wrap, from 0 for not at all to 1 for as much as is worth showing.
double rubbing_at(const Wrap& wrap);

}  // namespace towline
