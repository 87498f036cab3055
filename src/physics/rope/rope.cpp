#include "physics/rope/rope.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "physics/rope/rope_step.hpp"

namespace towline {
namespace {

constexpr double kDefaultSpacing = 10;  // m

/// Returns whether a rope's links add up to its length, and its nodes to its mass, to within rounding. A length that
/// is not finite passes, because extreme figures in a damaged save can produce one.
bool sums_match(const Rope& rope) {
  double rest = rope.last_rest;
  double mass = 0;
  for (const RopeNode& node : rope.nodes) {
    rest += node.rest;
    mass += node.mass;
  }
  const double tolerance = 1e-9 * (1 + rope.length);
  return !(std::abs(rest - rope.length) > tolerance ||
           std::abs(mass / rope.material.density - rope.length) > tolerance);
}

/// However closely a rope's nodes start out, paying out adds at most one node for each length of this many metres.
constexpr double kMinAddedSpacing = 5;

}  // namespace

int default_node_count(double length) { return std::max(1, static_cast<int>(std::lround(length / kDefaultSpacing))); }

Rope make_rope(const Bodies& bodies, RopeEnd a, RopeEnd b, const RopeMaterial& material, double length,
               int node_count) {
  TOWLINE_ASSERT(a.body < bodies.size() && b.body < bodies.size());
  TOWLINE_ASSERT(!(length <= 0) && node_count >= 1 && material.density > 0);
  const double link = length / (node_count + 1);
  Rope rope{.intact = true,
            .a = a,
            .b = b,
            .material = material,
            .length = length,
            .last_rest = link,
            .spacing = std::max(link, node_count > 1 ? kMinAddedSpacing : kDefaultSpacing),
            .reel_to = length,
            .min_ship_mass = bodies.mass[a.body] / 2};
  const BodyPoint from = end_point(bodies, a);
  const BodyPoint to = end_point(bodies, b);
  for (int i = 1; i <= node_count; ++i) {
    const double along = i / (node_count + 1.0);
    const Vec2 pos = mix(from.pos, to.pos, along);
    rope.nodes.push_back({pos, mix(from.vel(bodies), to.vel(bodies), along), pos, link * material.density, link});
  }
  // Each node carries half of the link on either side of it. The outer two carry the halves at the ends as well.
  rope.nodes.front().mass += link * material.density / 2;
  rope.nodes.back().mass += link * material.density / 2;
  TOWLINE_ASSERT(sums_match(rope));
  return rope;
}

Vec2 anchor_pos(const Bodies& bodies, const RopeEnd& end) { return end_point(bodies, end).pos; }

}  // namespace towline
