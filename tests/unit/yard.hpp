#pragma once

#include <utility>

#include "physics/body/pose.hpp"
#include "physics/rope/path.hpp"
#include "physics/rope/wrapping.hpp"
#include "physics/stepper.hpp"
#include "properties.hpp"

// A bare world of bodies and ropes, for tests of the physics alone.
namespace towline::test {

inline Polygon box(double length, double width) {
  return {{-length / 2, -width / 2}, {length / 2, -width / 2}, {length / 2, width / 2}, {-length / 2, width / 2}};
}

/// A disc, a beam or a star of 3 to 14 points, within 1.6 times `radius` of its centroid.
inline Polygon any_outline(Random& random, double radius) {
  const double kind = random.between(0, 1);
  if (kind < 0.2) return {};
  if (kind < 0.4) return box(2 * radius, radius * random.between(0.05, 1));
  const int count = static_cast<int>(random.between(3, 15));
  Polygon outline;
  for (int i = 0; i < count; ++i) {
    const Vec2 way = direction(kTau * (i + random.between(0, 0.4)) / count);
    outline.push_back(way * (radius * random.between(0.35, 1)));
  }
  return outline;
}

/// Checks a property for each seed up to `count`, or up to $TOWLINE_SEEDS to search further, and stops at the first
/// that fails.
template <class Property>
void for_seeds(std::uint64_t count, Property property) {
  const char* more = std::getenv("TOWLINE_SEEDS");
  if (more != nullptr) count = std::strtoull(more, nullptr, 10);
  for (std::uint64_t seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random{seed};
    property(random);
  }
}

struct Totals {
  double mass = 0;
  Vec2 momentum;
  double spin = 0;
  double energy = 0;
  double spin_scale = 0;  ///< The same as `scale`, for the angular momenta.
  double scale = 0;       ///< The sum of the momenta's sizes, against which errors are judged.

  void add(double m, Vec2 pos, Vec2 vel) {
    mass += m;
    momentum += vel * m;
    spin += m * cross(pos, vel);
    energy += m * length_squared(vel) / 2;
    scale += m * length(vel);
    spin_scale += m * length(pos) * length(vel);
  }

  /// In the frame of the centre of mass, where a heavy body's cruising hides nothing.
  [[nodiscard]] double inner_energy() const { return energy - length_squared(momentum) / (2 * mass); }
};

struct Yard {
  Bodies bodies;
  std::vector<Rope> ropes;
  std::vector<Contact> contacts;
  ForceFields fields;
  PhysicsStepper stepper;
  double dt = 1.0 / 60;
  double restitution = 0.35;
  bool hollow = false;  ///< `add` makes bodies that have a disc's inertia but nothing to touch.

  BodyIndex add(double mass, Vec2 pos, Vec2 vel = {}, double radius = 10) {
    const BodyIndex i = bodies.size();
    reset_body(bodies, i);
    place_body(bodies, i, pos, 0);
    bodies.vel.set(i, vel);
    bodies.mass[i] = mass;
    bodies.radius[i] = radius;
    bodies.friction[i] = 0.3;
    if (hollow) bodies.shape[i] = std::make_shared<Shape>(Shape{.gyration_squared = square(radius) / 2});
    bodies.assist[i] = Assist::kOff;
    bodies.vmax[i] = 300;
    bodies.stabilization[i] = 3;
    return i;
  }

  /// Adds a body without power. An empty outline gives a disc, and any other is moved so that `pos` is its centroid.
  BodyIndex add_loose(double mass, Vec2 pos, Polygon outline, double radius = 10) {
    const BodyIndex i = add(mass, pos, {}, radius);
    bodies.free_spin[i] = 1;
    bodies.integrator[i] = Integrator::kEuler;
    if (outline.empty()) return i;
    const Vec2 middle = centroid(outline);
    for (Vec2& point : outline) point -= middle;
    bodies.shape[i] = std::make_shared<Shape>(make_shape({outline}));
    bodies.radius[i] = bodies.shape[i]->bound;
    return i;
  }

  BodyIndex add_fixed(Vec2 pos, Polygon outline, double radius = 10) {
    const BodyIndex i = add_loose(1, pos, std::move(outline), radius);
    bodies.fixed[i] = 1;
    return i;
  }

  BodyIndex add_tug(Vec2 pos, double thrust = 1e4) {
    const BodyIndex i = add(100, pos);
    bodies.forward_thrust[i] = thrust;
    bodies.input.set(i, {1, 0});
    return i;
  }

  Rope& join(RopeEnd a, RopeEnd b, double length, const RopeMaterial& material = {}) {
    return ropes.emplace_back(make_rope(bodies, a, b, material, length, default_node_count(length)));
  }

  template <class Check>
  void run(double seconds, Check check) {
    for (long tick = std::lround(seconds / dt); tick > 0; --tick) {
      stepper.advance({bodies, ropes, contacts, fields, restitution}, dt);
      check();
    }
  }

  void run(double seconds) {
    run(seconds, [] {});
  }

  [[nodiscard]] double span(const Rope& rope) const {
    return distance(anchor_pos(bodies, rope.a), anchor_pos(bodies, rope.b));
  }

  /// Returns how deep a point is inside a body. It is worked out from the outline alone, apart from the narrow phase.
  [[nodiscard]] double depth_in(BodyIndex i, Vec2 point) const {
    if (!bodies.shape[i]) return bodies.radius[i] - distance(point, bodies.pos[i]);
    const Vec2 local = shape_pose(bodies, i).to_local(point);
    return distance(nearest_surface(*bodies.shape[i], local).at, local) * (contains(*bodies.shape[i], local) ? 1 : -1);
  }

  /// Returns the deepest that any of the points along a segment, at most `spacing` apart, is inside a body.
  [[nodiscard]] double depth_in(BodyIndex i, Vec2 from, Vec2 to, double spacing) const {
    double deepest = -HUGE_VAL;
    const int steps = 1 + static_cast<int>(distance(from, to) / spacing);
    for (int step = 0; step <= steps; ++step) {
      const Vec2 point = mix(from, to, 1.0 * step / steps);
      if (distance(point, bodies.pos[i]) < bound_of(bodies, i)) deepest = std::max(deepest, depth_in(i, point));
    }
    return deepest;
  }

  /// Returns the deepest that any body is inside another.
  [[nodiscard]] double overlap() const {
    double deepest = 0;
    for (BodyIndex i = 0; i < bodies.size(); ++i) {
      for (BodyIndex j = 0; j < bodies.size(); ++j) {
        if (i == j || bodies.present[i] + bodies.present[j] < 2 || bodies.fixed[i] + bodies.fixed[j] == 2 ||
            distance(bodies.pos[i], bodies.pos[j]) > bound_of(bodies, i) + bound_of(bodies, j))
          continue;
        deepest = std::max(deepest, depth_of(i, j));
      }
    }
    return deepest;
  }

  /// Returns how deep the outline of body `i` is inside body `j`.
  [[nodiscard]] double depth_of(BodyIndex i, BodyIndex j) const {
    if (!bodies.shape[i]) return depth_in(j, bodies.pos[i]) + bodies.radius[i];
    const Pose pose = shape_pose(bodies, i);
    const Polygon& outline = bodies.shape[i]->outlines[0];
    double deepest = 0;
    for (std::size_t k = 0; k < outline.size(); ++k) {
      deepest = std::max(deepest, depth_in(j, pose.to_world(outline[k]),
                                           pose.to_world(outline[(k + 1) % outline.size()]), bound_of(bodies, i) / 4));
    }
    return deepest;
  }

  [[nodiscard]] double sag(const Rope& rope) const {
    const Vec2 from = anchor_pos(bodies, rope.a);
    double worst = 0;
    for (const RopeNode& node : rope.nodes)
      worst = std::max(worst, std::abs(cross(node.pos - from, unit(anchor_pos(bodies, rope.b) - from))));
    return worst;
  }

  [[nodiscard]] Totals totals() const {
    Totals sum;
    for (BodyIndex i = 0; i < bodies.size(); ++i) {
      if (bodies.present[i] == 0) continue;
      sum.add(bodies.mass[i], bodies.pos[i], bodies.vel[i]);
      const double inertia = bodies.free_spin[i] * inertia_of(bodies, i);
      sum.spin += inertia * bodies.spin[i];
      sum.spin_scale += inertia * std::abs(bodies.spin[i]);
      sum.energy += inertia * square(bodies.spin[i]) / 2;
    }
    for (const Rope& rope : ropes) {
      for (const RopeNode& node : rope.nodes) sum.add(node.mass, node.pos, node.vel);
    }
    return sum;
  }
};

/// Returns the deepest that a rope's path lies inside anything that it should meet.
inline double line_depth(const Yard& yard, const Rope& rope) {
  const Vec2 a = anchor_pos(yard.bodies, rope.a);
  const Vec2 b = anchor_pos(yard.bodies, rope.b);
  double deepest = 0;
  for (std::size_t k = 0; k <= rope.wraps.size(); ++k) {
    const Span span = span_of(a, rope.wraps, b, k);
    for (BodyIndex i = 0; i < yard.bodies.size(); ++i) {
      if (meets(yard.bodies, rope, i)) deepest = std::max(deepest, yard.depth_in(i, span.from, span.to, 1));
    }
  }
  return deepest;
}

inline void assert_line_is_sound(const Yard& yard, const Rope& rope) {
  ASSERT_TRUE(rope.intact);
  ASSERT_LT(line_depth(yard, rope), 0.002);
  ASSERT_LE(path_length(yard.bodies, rope), max_span(rope) + 0.01);
}

}  // namespace towline::test
