#pragma once

#include <cstddef>
#include <vector>

#include "physics/body/bodies.hpp"

namespace towline {

/// A copy of what is on the radar, in the radar's own order, so that SIMD code can scan a ship's neighbours.
struct RadarPlot {
  /// The columns have this many spare entries at the end, so that a whole vector can be loaded from any place.
  static constexpr std::size_t kPadding = 8;

  std::vector<BodyIndex> bodies;
  Vec2Column pos;
  Vec2Column vel;
  std::vector<double> bound;
  double largest_bound = 0;
};

}  // namespace towline
