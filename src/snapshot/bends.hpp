#pragma once

#include "snapshot/snapshot.hpp"

namespace towline {

/// Event: a taut line has just come up against a corner or a post.
struct LineCaught {
  Vec2 pos;
  Vec2 vel;
  Vec2 outward;  ///< This unit vector points away from what the line caught on.
};

/// Sums up what a line is bent round, if anything.
std::optional<BendView> view_bend(const World& world, const Rope& rope);

/// Returns how hard a line rubs at one wrap, from 0 for not at all to 1 for as much as is worth showing.
double rubbing_at(const Wrap& wrap);

}  // namespace towline
