#pragma once

#include <span>
#include <vector>

#include "physics/rope/rope.hpp"

namespace towline {

/// A point on the course along which a wrapped line is drawn.
struct CoursePoint {
  Vec2 pos;
  double along = 0;    ///< This is the distance from end `a`, in metres.
  bool loose = false;  ///< The stretch that ends here hangs in open space, so any slack shows in it.
};

/// Returns a rope's wraps as they are a share `blend` of the way through the last tick.
std::vector<Wrap> wraps_at(const Rope& rope, double blend);

/// Lays a line from `a` to `b` round its wraps. A line `thickness` metres thick lies just outside a hull, and each turn
/// lies outside the one before, so that the turns can be counted. `load` is the body at `b`.
std::vector<CoursePoint> lay_course(Vec2 a, std::span<const Wrap> wraps, Vec2 b, BodyIndex load, double thickness);

}  // namespace towline
