#include "physics/rope/winch.hpp"

#include <algorithm>
#include <cmath>

#include "core/assert.hpp"
#include "physics/rope/path.hpp"
#include "physics/rope/rope_step.hpp"

namespace towline {
namespace {

// The first link splits when it is longer than `kSplitAbove` spacings, and merges when it is shorter than `kMergeBelow`
// of the next link. The gap between the two thresholds keeps a node from coming and going.
constexpr double kSplitAbove = 1.5;
constexpr double kMergeBelow = 0.4;

/// No line that the game makes needs so many nodes, but an edited save can space them very closely.
constexpr std::size_t kMostPaidOutNodes = 4000;

/// In a rope with only one node, the first link is at least this fraction of the length.
constexpr double kMinFirstFraction = 1.0 / 3;

// A blocked winch stalls at these fractions of the rope's greatest stretch and of its strength, whichever comes first.
constexpr double kStallStretch = 0.5;
constexpr double kStallStrength = 0.75;
/// Even a rope that cannot stretch may be hauled to this strain, or it could move nothing.
constexpr double kLeastStallStrain = 1e-4;
/// A winch counts as stalled when it turns at less than this fraction of the speed that is asked of it.
constexpr double kStalledBelow = 0.1;

/// Adds `mass` moving at `vel` to a body or node, as a perfectly inelastic collision.
void absorb(double& own_mass, Vec2& own_vel, double mass, Vec2 vel) {
  own_mass += mass;
  own_vel = mix(own_vel, vel, mass / own_mass);
}

void take_in(Bodies& bodies, Rope& rope, double length) {
  RopeNode& first = rope.nodes.front();
  const double mass = length * rope.material.density;
  Vec2 vel = bodies.vel[rope.a.body];
  absorb(bodies.mass[rope.a.body], vel, mass, first.vel);
  if (bodies.fixed[rope.a.body] == 0) bodies.vel.set(rope.a.body, vel);
  rope.drum_mass += mass;
  first.mass -= mass;
  first.rest -= length;
}

void pay_out(Bodies& bodies, Rope& rope, double length) {
  RopeNode& first = rope.nodes.front();
  const double mass = length * rope.material.density;
  const double from_ship = std::clamp(bodies.mass[rope.a.body] - rope.min_ship_mass, 0.0, mass);
  bodies.mass[rope.a.body] -= from_ship;
  rope.drum_mass -= from_ship;
  absorb(first.mass, first.vel, mass, bodies.vel[rope.a.body]);
  first.rest += length;
}

void merge_first_two(Rope& rope) {
  TOWLINE_ASSERT(rope.nodes.size() > 1);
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

  // The ship gives the new node the velocity that the rope has at that point. The impulse is a fraction of an inelastic
  // collision's, so it adds no energy.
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
    rope.last_rest = std::min(second, rope.length * (1 - kMinFirstFraction));
    rope.nodes[0].rest = rope.length - rope.last_rest;
  }
  if (rope.nodes[0].rest > kSplitAbove * rope.spacing && rope.nodes.size() < kMostPaidOutNodes)
    split_first_link(bodies, rope);
}

/// Returns how much a blocked winch may haul in. The rope's damper adds c v to the tension when it is hauled at v, so
/// the winch closes on its stalling length with the time constant c / k, at which the sum stays level.
double haul_before_stall(const Bodies& bodies, const Rope& rope, double time) {
  const RopeMaterial& material = rope.material;
  const double strain = std::min(std::max(kStallStretch * material.max_stretch, kLeastStallStrain),
                                 kStallStrength * material.strength / material.stiffness);
  const double inverse_mass = inverse_mass_of(bodies, rope.a.body) + inverse_mass_of(bodies, rope.b.body);
  const double lag =
      inverse_mass > 0 ? 2 * material.damping * std::sqrt(rope.length / (material.stiffness * inverse_mass)) : 0;
  return std::max(rope.length - path_length(bodies, rope) / (1 + strain), 0.0) * time / (lag + time);
}

}  // namespace

void wind_to(Bodies& bodies, Rope& rope, double goal) {
  // The length changes in increments of at most half the first link, so that neither the link nor its node's mass runs
  // out.
  while (rope.length != goal) {
    const double increment = rope.nodes[0].rest / 2;
    const double next = std::clamp(goal, rope.length - increment, rope.length + increment);
    // Only an edited save has a link too short to change the length at all, or leads to a goal that is not a number.
    if (!std::islessgreater(next, rope.length)) return;
    next < rope.length ? take_in(bodies, rope, rope.length - next) : pay_out(bodies, rope, next - rope.length);
    rope.length = next;
    respace(bodies, rope);
  }
}

void turn_winch(Bodies& bodies, Rope& rope, double time, bool may_be_blocked) {
  TOWLINE_ASSERT(rope.intact && !rope.nodes.empty() && time > 0);
  const double max_change = rope.reel_speed * time;
  const double wanted = std::clamp(rope.reel_to, rope.length - max_change, rope.length + max_change);
  const double goal = may_be_blocked && wanted < rope.length
                          ? std::max(wanted, rope.length - haul_before_stall(bodies, rope, time))
                          : wanted;
  rope.stalled = wanted < rope.length && rope.length - goal < kStalledBelow * (rope.length - wanted);
  wind_to(bodies, rope, goal);
}

}  // namespace towline
