#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/vec2.hpp"

// This header has the geometry of simple polygons. A polygon is its points in order, and the last joins the first.
namespace towline {

using Polygon = std::vector<Vec2>;

/// Returns the area, which is negative if the points run clockwise.
double signed_area(std::span<const Vec2> polygon);

Vec2 centroid(std::span<const Vec2> polygon);

/// Returns the mean squared distance of the polygon's area from `about`. At even density, the moment of inertia about
/// that point is this times the mass.
double mean_square_radius(std::span<const Vec2> polygon, Vec2 about);

bool contains(std::span<const Vec2> polygon, Vec2 point);

/// Returns the point of the segment from `from` to `to` that is nearest to `point`.
inline Vec2 nearest_on_segment(Vec2 from, Vec2 to, Vec2 point) {
  const double along = dot(point - from, to - from);
  const double full = length_squared(to - from);
  return along <= 0 ? from : (along >= full ? to : mix(from, to, along / full));
}

/// Returns the polygon counter-clockwise, without repeated points or points in the middle of a straight edge.
Polygon tidied(Polygon polygon);

/// Splits a tidied simple polygon into convex ones, which use only its own points.
std::vector<Polygon> convex_pieces(const Polygon& polygon);

}  // namespace towline
