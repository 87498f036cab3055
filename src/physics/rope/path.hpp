#pragma once

#include <span>
#include <vector>

#include "physics/rope/rope.hpp"

// This header has the geometry of a rope's path: the shortest way from one end to the other that passes each wrap on
// its proper side. The path is straight spans, with an arc between two of them wherever a wrap is a disc.
namespace towline {

/// A circle that a span is tangent to. The radius is positive if the circle lies to the left of the span, negative if
/// it lies to the right, and 0 for a corner or an end.
struct Pivot {
  Vec2 pos;
  double radius = 0;
};

inline Pivot pivot_of(const Wrap& wrap) { return {wrap.pos, wrap.radius * wrap.side}; }

/// A straight part of a path.
struct Span {
  Vec2 from;
  Vec2 to;
  Vec2 along;  ///< This is the unit vector from `from` to `to`.
  double length = 0;
};

/// Returns the common tangent of two pivots.
Span span_between(const Pivot& from, const Pivot& to);

/// Returns span `k` of the path from `a` to `b`. It ends at wrap `k`, or at `b` if it is the last.
Span span_of(Vec2 a, std::span<const Wrap> wraps, Vec2 b, std::size_t k);

double path_length(Vec2 a, std::span<const Wrap> wraps, Vec2 b);
double path_length(const Bodies& bodies, const Rope& rope);

/// Lists the points of a path from `a` to `b`, with a point about every 10° round a disc. Whole turns beyond the first
/// round one disc are left out, since they would repeat the same points.
std::vector<Vec2> path_points(Vec2 a, std::span<const Wrap> wraps, Vec2 b);
std::vector<Vec2> path_points(const Bodies& bodies, const Rope& rope);

}  // namespace towline
