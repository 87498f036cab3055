#include "physics/rope/winch.hpp"

#include <algorithm>

#include "physics/rope/span.hpp"

namespace towline {
namespace {

// The first link splits above this many spacings, and merges below this share of the next link. The gap between the two
// keeps a node from coming and going.
constexpr double kSplitAbove = 1.5;
constexpr double kMergeBelow = 0.4;

/// A lone node never leaves its first link less than this share of the line.
constexpr double kMinFirstShare = 1.0 / 3;

/// Adds `mass` moving at `vel` to something, as an inelastic collision.
void absorb(double& own_mass, Vec2& own_vel, double mass, Vec2 vel) {
  own_mass += mass;
  own_vel = mix(own_vel, vel, mass / own_mass);
}

void take_in(Bodies& bodies, Rope& rope, double length) {
  RopeNode& first = rope.nodes.front();
  const double mass = length * rope.material.density;
  Vec2 vel = bodies.vel[rope.a.body];
  absorb(bodies.mass[rope.a.body], vel, mass, first.vel);
  bodies.vel.set(rope.a.body, vel);
  rope.drum_mass += mass;
  first.mass -= mass;
  first.rest -= length;
}

void pay_out(Bodies& bodies, Rope& rope, double length) {
  RopeNode& first = rope.nodes.front();
  const double mass = length * rope.material.density;
  const double from_ship = std::clamp(bodies.mass[rope.a.body] - rope.lightest, 0.0, mass);
  bodies.mass[rope.a.body] -= from_ship;
  rope.drum_mass -= from_ship;
  absorb(first.mass, first.vel, mass, bodies.vel[rope.a.body]);
  first.rest += length;
}

void merge_first_two(Rope& rope) {
  const RopeNode first = rope.nodes.front();
  rope.nodes.erase(rope.nodes.begin());
  RopeNode& next = rope.nodes.front();
  absorb(next.mass, next.vel, first.mass, first.vel);
  next.rest += first.rest;
}

void split_first_link(Bodies& bodies, Rope& rope) {
  RopeNode& old = rope.nodes.front();
  const BodyPoint drum = end_point(bodies, rope.a);
  const double rest = old.rest - rope.spacing;
  const double along = rest / old.rest;
  const Vec2 pos = mix(drum.pos, old.pos, along);
  RopeNode added{pos, old.vel, pos + (old.last_pos - old.pos), (rest + rope.spacing / 2) * rope.material.density, rest};
  old.mass -= added.mass;
  old.rest = rope.spacing;

  // The ship gives the new node the velocity that the line has there. As part of an inelastic collision, that adds no
  // energy.
  const Vec2 impulse = (bodies.vel[drum.body] - added.vel) * ((1 - along) / (1 / added.mass + drum.inverse_mass));
  added.vel += impulse / added.mass;
  bodies.vel.add(drum.body, impulse * -drum.inverse_mass);
  rope.nodes.insert(rope.nodes.begin(), added);
}

void respace(Bodies& bodies, Rope& rope) {
  while (rope.nodes.size() > 1 && rope.nodes[0].rest < kMergeBelow * rope.nodes[1].rest) merge_first_two(rope);
  if (rope.nodes.size() == 1) {
    // The last node stays, and slides along the line instead, so that both its links keep some length.
    const double second = std::max(rope.last_rest, std::min(rope.spacing, rope.length / 2));
    rope.last_rest = std::min(second, rope.length * (1 - kMinFirstShare));
    rope.nodes[0].rest = rope.length - rope.last_rest;
  }
  if (rope.nodes[0].rest > kSplitAbove * rope.spacing) split_first_link(bodies, rope);
}

}  // namespace

void turn_winch(Bodies& bodies, Rope& rope, double time) {
  const double most = rope.reel_speed * time;
  const double goal = std::clamp(rope.reel_to, rope.length - most, rope.length + most);
  // In bites that are small beside the first link, so that neither it nor its node can run out.
  while (rope.length != goal) {
    const double bite = rope.nodes[0].rest / 2;
    const double next = std::clamp(goal, rope.length - bite, rope.length + bite);
    next < rope.length ? take_in(bodies, rope, rope.length - next) : pay_out(bodies, rope, next - rope.length);
    rope.length = next;
    respace(bodies, rope);
  }
}

}  // namespace towline
