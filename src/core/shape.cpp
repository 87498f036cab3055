#include "core/shape.hpp"

#include <algorithm>

#include "core/assert.hpp"

namespace towline {
namespace {

/// An edge is on the outside if the point this far beyond it, as a fraction of the shape's bound, is in no section.
constexpr double kOutsideProbe = 1e-6;

Vec2 outward_normal(Vec2 from, Vec2 to) { return -left_of(unit(to - from)); }

ConvexPart make_part(Polygon points) {
  ConvexPart part{.points = std::move(points)};
  Vec2 low = part.points[0];
  Vec2 high = low;
  for (std::size_t i = 0; i < part.points.size(); ++i) {
    const Vec2 point = part.points[i];
    part.normals.push_back(outward_normal(point, part.points[(i + 1) % part.points.size()]));
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  part.centre = (low + high) / 2;
  for (const Vec2 point : part.points) part.bound = std::max(part.bound, distance(point, part.centre));
  return part;
}

void add_corners(const Polygon& outline, std::vector<Corner>& corners) {
  const std::size_t n = outline.size();
  for (std::size_t i = 0; i < n; ++i) {
    const Vec2 arriving = unit(outline[i] - outline[(i + n - 1) % n]);
    const Vec2 leaving = unit(outline[(i + 1) % n] - outline[i]);
    if (cross(arriving, leaving) > 0) corners.push_back({outline[i], unit(leaving - arriving)});
  }
}

/// Clips the move to each edge's half-plane in turn, and returns the start of what is left.
std::optional<double> first_hit(const ConvexPart& part, Vec2 from, Vec2 travel, double inset) {
  double enter = 0;
  double leave = 1;
  for (std::size_t i = 0; i < part.points.size() && enter <= leave; ++i) {
    const double outside = dot(part.normals[i], from - part.points[i]) + inset;
    const double approach = -dot(part.normals[i], travel);
    if (outside > 0) {
      if (approach < outside) return std::nullopt;
      enter = std::max(enter, outside / approach);
    } else if (approach < outside) {
      leave = std::min(leave, outside / approach);
    }
  }
  return enter <= leave ? std::optional(enter) : std::nullopt;
}

}  // namespace

Shape make_shape(std::vector<Polygon> outlines) {
  TOWLINE_ASSERT(!outlines.empty());
  Shape shape{.outlines = std::move(outlines)};
  double total_area = 0;
  for (Polygon& outline : shape.outlines) {
    outline = tidied(std::move(outline));
    const double area = signed_area(outline);
    TOWLINE_ASSERT(area > 0);
    total_area += area;
    shape.gyration_squared += area * mean_square_radius(outline, {});
    for (const Vec2 point : outline) shape.bound = std::max(shape.bound, length(point));
    for (Polygon& piece : convex_pieces(outline)) shape.parts.push_back(make_part(std::move(piece)));
    add_corners(outline, shape.corners);
  }
  shape.gyration_squared /= total_area;
  return shape;
}

bool contains(const Shape& shape, Vec2 point) {
  return std::ranges::any_of(shape.outlines, [&](const Polygon& outline) { return contains(outline, point); });
}

std::optional<double> first_hit(const Shape& shape, Vec2 from, Vec2 travel, double inset) {
  std::optional<double> first;
  for (const ConvexPart& part : shape.parts) {
    const std::optional<double> time = first_hit(part, from, travel, inset);
    if (time && (!first || *time < *first)) first = time;
  }
  return first;
}

SurfacePoint nearest_surface(const Shape& shape, Vec2 point) {
  SurfacePoint nearest{point, {1, 0}};
  double least = HUGE_VAL;
  for (const Polygon& outline : shape.outlines) {
    Vec2 from = outline.back();
    for (const Vec2 to : outline) {
      const SurfacePoint here{nearest_on_segment(from, to, point), outward_normal(from, to)};
      const double squared = length_squared(here.at - point);
      if (squared < least && !contains(shape, here.at + here.normal * (kOutsideProbe * shape.bound))) {
        nearest = here;
        least = squared;
      }
      from = to;
    }
  }
  return nearest;
}

}  // namespace towline
