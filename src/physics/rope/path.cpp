#include "physics/rope/path.hpp"

#include <algorithm>

#include "core/maths.hpp"

namespace towline {
namespace {

constexpr double kArcStep = to_radians(10);

void add_arc(const Wrap& wrap, Vec2 start, std::vector<Vec2>& points) {
  const double angle = wrap.angle > kTau ? kTau + std::fmod(wrap.angle, kTau) : wrap.angle;
  const int steps = std::max(1, static_cast<int>(std::ceil(angle / kArcStep)));
  for (int i = 1; i <= steps; ++i)
    points.push_back(wrap.pos + rotate(start - wrap.pos, direction(wrap.side * angle * i / steps)));
}

}  // namespace

/// A span along the unit vector t touches a pivot at pos - radius left(t). The centres therefore differ by length t +
/// offset left(t), where the offset is the difference of the radii, and that gives both the length and t.
Span span_between(const Pivot& from, const Pivot& to) {
  const Vec2 apart = to.pos - from.pos;
  if (from.radius == 0 && to.radius == 0) {
    const double size = length(apart);
    return {from.pos, to.pos, size > 1e-12 ? apart / size : Vec2{1, 0}, size};
  }
  const double offset = to.radius - from.radius;
  // Pivots that overlap have no common tangent, and are treated as touching.
  const double size = std::sqrt(std::max(length_squared(apart) - square(offset), 0.0));
  const Vec2 along = unit(rotate(apart, {size, -offset}));
  return {from.pos - left_of(along) * from.radius, to.pos - left_of(along) * to.radius, along, size};
}

Span span_of(Vec2 a, std::span<const Wrap> wraps, Vec2 b, std::size_t k) {
  return span_between(k == 0 ? Pivot{a} : pivot_of(wraps[k - 1]), k == wraps.size() ? Pivot{b} : pivot_of(wraps[k]));
}

double path_length(Vec2 a, std::span<const Wrap> wraps, Vec2 b) {
  double total = 0;
  for (std::size_t k = 0; k <= wraps.size(); ++k) total += span_of(a, wraps, b, k).length;
  for (const Wrap& wrap : wraps) total += wrap.radius * wrap.angle;
  return total;
}

double path_length(const Bodies& bodies, const Rope& rope) {
  return path_length(anchor_pos(bodies, rope.a), rope.wraps, anchor_pos(bodies, rope.b));
}

std::vector<Vec2> path_points(Vec2 a, std::span<const Wrap> wraps, Vec2 b) {
  std::vector<Vec2> points{a};
  for (std::size_t k = 0; k < wraps.size(); ++k) {
    points.push_back(span_of(a, wraps, b, k).to);
    if (wraps[k].radius > 0) add_arc(wraps[k], points.back(), points);
  }
  points.push_back(b);
  return points;
}

std::vector<Vec2> path_points(const Bodies& bodies, const Rope& rope) {
  return path_points(anchor_pos(bodies, rope.a), rope.wraps, anchor_pos(bodies, rope.b));
}

}  // namespace towline
