#include "sim/navigation/chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/maths.hpp"
#include "physics/rope/path.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A thing without power is charted if its radius is above this, in metres.
constexpr double kLargestDodged = 150;

void chart_line(const Bodies& bodies, const Rope& rope, std::vector<Barrier>& barriers) {
  const Vec2 a = anchor_pos(bodies, rope.a);
  const Vec2 b = anchor_pos(bodies, rope.b);
  const auto add = [&](Barrier::Kind kind, Vec2 from, Vec2 to, double radius, Vec2 vel) {
    barriers.push_back({kind, rope.a.body, rope.b.body, from, to, radius, {1, 0}, vel});
  };
  const auto vel_at = [&](std::size_t k) {
    return bodies.vel[k == 0 ? rope.a.body : (k > rope.wraps.size() ? rope.b.body : rope.wraps[k - 1].body)];
  };
  for (std::size_t k = 0; k <= rope.wraps.size(); ++k) {
    const Span span = span_of(a, rope.wraps, b, k);
    add(Barrier::Kind::kLine, span.from, span.to, 0, mix(vel_at(k), vel_at(k + 1), 0.5));
  }
  // The way round a line is also the way round the hulls at its ends.
  for (const BodyIndex end : {rope.a.body, rope.b.body}) {
    if (!is_charted(bodies, end))
      add(Barrier::Kind::kLineEnd, bodies.pos[end], bodies.pos[end], bound_of(bodies, end), bodies.vel[end]);
  }
}

double squared_gap_to_segment(Vec2 from, Vec2 to, Vec2 point) {
  return length_squared(nearest_on_segment(from, to, point) - point);
}

double squared_gap_between_segments(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  if (cross(b - a, c - a) * cross(b - a, d - a) < 0 && cross(d - c, a - c) * cross(d - c, b - c) < 0) return 0;
  return std::min({squared_gap_to_segment(a, b, c), squared_gap_to_segment(a, b, d), squared_gap_to_segment(c, d, a),
                   squared_gap_to_segment(c, d, b)});
}

}  // namespace

bool is_charted(const Bodies& bodies, BodyIndex i) {
  return bodies.fixed[i] != 0 || (bodies.radius[i] > kLargestDodged && bodies.free_spin[i] != 0);
}

void make_chart(const World& world, Chart& chart) {
  const Bodies& bodies = world.bodies;
  const bool was_empty = chart.barriers.empty();
  chart.barriers.clear();
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
    if (!is_charted(bodies, i) || !is_solid(bodies, i)) continue;
    chart.barriers.push_back({Barrier::Kind::kHull, i, i, bodies.pos[i], bodies.pos[i], bound_of(bodies, i),
                              direction(bodies.heading[i]), bodies.vel[i]});
  }
  for (const Rope& rope : world.ropes) {
    if (rope.intact && rope.solid && is_solid(bodies, rope.a.body)) chart_line(bodies, rope, chart.barriers);
  }
  if (was_empty && chart.barriers.empty()) return;
  chart.grid.clear();
  for (std::uint32_t id = 0; id < chart.barriers.size(); ++id) chart.grid.add(id, box_around(chart.barriers[id]));
  chart.grid.build();
}

Box box_around(const Barrier& barrier) { return swept_box(barrier.from, barrier.to, barrier.radius); }

Gap gap_from(const BarrierPiece& piece, Vec2 point) {
  const Vec2 local = unrotate(point - piece.origin, piece.facing);
  bool inside = piece.points.size() > 2;
  Vec2 offset;
  double least = HUGE_VAL;
  Vec2 from = piece.points.back();
  for (const Vec2 to : piece.points) {
    inside = inside && cross(to - from, local - from) > 0;
    const Vec2 here = local - nearest_on_segment(from, to, local);
    if (length_squared(here) < least) {
      least = length_squared(here);
      offset = here;
    }
    from = to;
  }
  const double sign = inside ? -1 : 1;
  return {sign * std::sqrt(least) - piece.radius, rotate(unit(offset * sign), piece.facing)};
}

double gap_along(const BarrierPiece& piece, Vec2 from, Vec2 to) {
  const Vec2 a = unrotate(from - piece.origin, piece.facing);
  const Vec2 b = unrotate(to - piece.origin, piece.facing);
  if (piece.points.size() > 2 && contains(piece.points, a)) return 0;
  double least = HUGE_VAL;
  Vec2 last = piece.points.back();
  for (const Vec2 point : piece.points) {
    least = std::min(least, squared_gap_between_segments(a, b, last, point));
    last = point;
  }
  return std::sqrt(least) - piece.radius;
}

const Shape* shape_of(const Bodies& bodies, const Barrier& barrier) {
  return barrier.kind == Barrier::Kind::kHull ? bodies.shape[barrier.body].get() : nullptr;
}

bool any_piece_near(const Bodies& bodies, const Barrier& barrier, Vec2 from, Vec2 to, double range,
                    FunctionRef<bool(const BarrierPiece&)> accepts) {
  const double bound = barrier.radius + distance(barrier.from, barrier.to) / 2;
  if (squared_gap_to_segment(from, to, mix(barrier.from, barrier.to, 0.5)) > square(bound + range)) return false;
  const Shape* shape = shape_of(bodies, barrier);
  if (shape == nullptr) {
    const std::array ends{barrier.from, barrier.to};
    return accepts({ends, barrier.radius});
  }
  const Vec2 a = unrotate(from - barrier.from, barrier.facing);
  const Vec2 b = unrotate(to - barrier.from, barrier.facing);
  return std::ranges::any_of(shape->parts, [&](const ConvexPart& part) {
    return squared_gap_to_segment(a, b, part.centre) <= square(part.bound + range) &&
           accepts({part.points, 0, barrier.from, barrier.facing});
  });
}

bool is_in_sight(const World& world, Vec2 from, Vec2 to, BodyIndex ignored) {
  return !world.chart.grid.any(swept_box(from, to, 0), [&](std::uint32_t id) {
    const Barrier& barrier = world.chart.barriers[id];
    return barrier.kind == Barrier::Kind::kHull && barrier.body != ignored &&
           any_piece_near(world.bodies, barrier, from, to, 0,
                          [&](const BarrierPiece& piece) { return gap_along(piece, from, to) <= 0; });
  });
}

}  // namespace towline
