#include "physics/stepper.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/assert.hpp"
#include "physics/forces/drive.hpp"
#include "physics/integrate/flight.hpp"
#include "physics/integrate/simd.hpp"
#include "physics/rope/chain.hpp"
#include "physics/rope/tow_assist.hpp"
#include "physics/rope/winch.hpp"

namespace towline {
namespace {

constexpr std::uint32_t kNoRig = UINT32_MAX;

// Impulses act along directions taken at the start of a substep, so those directions must not turn far within it. These
// are the limits, in radians, for a rope and for a body that the rope swings.
constexpr double kMaxLineTurn = 0.03;
constexpr double kMaxBodyTurn = 0.05;

constexpr int kMaxLengthPasses = 32;
constexpr double kLengthTolerance = 1e-7;

double rig_substep_rate(const Bodies& bodies, const Rope& rope) {
  double speed = distance(bodies.vel[rope.a.body], bodies.vel[rope.b.body]);
  double swing = 0;
  double shortest_arm = rope.length / kMaxBodyTurn;
  for (const RopeEnd& end : {rope.a, rope.b}) {
    const double inverse_mass = 1 / bodies.mass[end.body];
    swing += rope.tension * inverse_mass / rope.length;
    if (end.anchor == Vec2{}) continue;
    const double arm = length(end.anchor);
    const double radius = bodies.radius[end.body];
    speed += std::abs(bodies.spin[end.body]) * arm;
    swing += rope.tension * arm * 2 * inverse_mass / square(radius);
    shortest_arm = std::min(shortest_arm, radius);
  }
  // `swing` sums the squared frequencies of the ends as pendulums.
  return std::max(
      {kRopeRate, speed / (kMaxLineTurn * rope.length), speed / (kMaxBodyTurn * shortest_arm), 2 * std::sqrt(swing)});
}

double mass_of(const Bodies& bodies, std::span<const Rope> ropes, const Rig& rig) {
  double mass = 0;
  for (const BodyIndex i : rig.bodies) mass += bodies.mass[i];
  for (const std::uint32_t index : rig.ropes) mass += ropes[index].length * ropes[index].material.density;
  return mass;
}

const BodyIndex* find_arriving(const Bodies& bodies, const Rig& rig) {
  const auto found = std::ranges::find_if(rig.bodies, [&](BodyIndex i) { return bodies.arriving[i] != 0; });
  return found != rig.bodies.end() ? &*found : nullptr;
}

/// Advances the positions of a rig's nodes and bodies by one substep.
void integrate_rig(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, double h) {
  for (const std::uint32_t index : rig.ropes) {
    for (RopeNode& node : ropes[index].nodes) node.pos += node.vel * h;
  }
  const BodyIndex* tug = find_arriving(bodies, rig);
  if (tug == nullptr) {
    for (const BodyIndex i : rig.bodies) fly(bodies, i, h);
    return;
  }

  // Everything coasts, and then the whole rig gets the change that the arriving ship's stabilizers would have given the
  // ship.
  const Vec2 vel = bodies.vel[*tug];
  const Vec2 coasted = bodies.pos[*tug] + vel * h;
  fly(bodies, *tug, h);
  const Vec2 boost = bodies.vel[*tug] - vel;
  const Vec2 shift = bodies.pos[*tug] - coasted;
  bodies.pos.set(*tug, coasted);
  bodies.vel.set(*tug, vel);
  for (const BodyIndex i : rig.bodies) {
    bodies.carried[i] = 1;
    if (i == *tug) continue;
    bodies.pos.add(i, bodies.vel[i] * h);
    bodies.heading[i] = wrap_angle(bodies.heading[i] + bodies.spin[i] * h);
    bodies.arriving[i] = 0;
  }
  shift_rig(bodies, ropes, rig, shift, boost);
}

/// Returns half of the velocity that a body's own engines will add in a step, which is their effect on its mean
/// velocity.
Vec2 velocity_bias_of(const Bodies& bodies, BodyIndex i, double h) {
  if (bodies.assist[i] == Assist::kOff && bodies.input[i] == Vec2{}) return {};
  return acceleration(drive_of(bodies, i), direction(bodies.heading[i]), bodies.vel[i]) * (h / 2);
}

}  // namespace

void PhysicsStepper::advance(const PhysicsState& state, double dt, Workers& workers) {
  Bodies& bodies = state.bodies;
  const std::span<Rope> ropes = state.ropes;
  TOWLINE_ASSERT(dt > 0);
  begin_tick(bodies);
  find_rigs(bodies, ropes);
  workers.share(bodies.size(), kBodiesInChunk, [&](BodyIndex begin, BodyIndex end) {
    fly_simd(bodies, unroped_, begin, end, dt, state.fields);
    for (BodyIndex i = begin; i < end; ++i) {
      if (unroped_[i] != 0 && bodies.substeps[i] == 0) fly(bodies, i, dt, state.fields);
    }
  });
  for (std::size_t i = 0; i < rig_count_; ++i) advance_rig(bodies, ropes, rigs_[i], dt);
  const std::span<const Impact> impacts = contacts_.resolve(bodies, dt, state.restitution, workers);
  impacts_.assign(impacts.begin(), impacts.end());
  for (std::size_t i = 0; i < rig_count_; ++i) limit_rig(bodies, ropes, rigs_[i]);
}

/// Finds the rigs by union-find over the intact ropes.
void PhysicsStepper::find_rigs(const Bodies& bodies, std::span<const Rope> ropes) {
  parent_.resize(bodies.size());
  std::iota(parent_.begin(), parent_.end(), 0);
  rig_of_.assign(bodies.size(), kNoRig);
  far_side_.resize(bodies.size());
  unroped_ = bodies.present;
  const auto root = [&](BodyIndex i) {
    while (parent_[i] != i) i = parent_[i] = parent_[parent_[i]];
    return i;
  };
  for (const Rope& rope : ropes) {
    if (!rope.intact) continue;
    TOWLINE_ASSERT(rope.a.body < bodies.size() && rope.b.body < bodies.size() && !rope.nodes.empty());
    const BodyIndex joined = root(rope.a.body);
    parent_[root(rope.b.body)] = joined;
  }

  rig_count_ = 0;
  for (std::uint32_t index = 0; index < ropes.size(); ++index) {
    const Rope& rope = ropes[index];
    if (!rope.intact || bodies.present[rope.a.body] == 0) continue;
    const BodyIndex first = root(rope.a.body);
    if (rig_of_[first] == kNoRig) {
      if (rig_count_ == rigs_.size()) rigs_.emplace_back();
      rigs_[rig_count_].bodies.assign(1, first);
      rigs_[rig_count_].ropes.clear();
      rig_of_[first] = static_cast<std::uint32_t>(rig_count_++);
    }
    Rig& rig = rigs_[rig_of_[first]];
    rig.ropes.push_back(index);
    for (const BodyIndex end : {rope.a.body, rope.b.body}) {
      if (rig_of_[end] == kNoRig) rig.bodies.push_back(end);
      rig_of_[end] = rig_of_[first];
      unroped_[end] = 0;
    }
  }
}

void PhysicsStepper::advance_rig(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, double dt) {
  TOWLINE_ASSERT(rig.ropes.size() <= kMaxRopesInRig && rig.bodies.size() <= rig.ropes.size() + 1);
  for (const std::uint32_t index : rig.ropes) {
    for (RopeNode& node : ropes[index].nodes) node.last_pos = node.pos;
  }
  // Until the tick ends, a rope's `tension` is that of the last substep, and its impulses add up in this array.
  std::array<double, kMaxRopesInRig> impulses;
  std::fill_n(impulses.begin(), rig.ropes.size(), 0);

  // The rate is recomputed after each substep, because a rope that snaps taut changes it in the middle of a tick.
  for (double left = dt; left > 0;) {
    double rate = 0;
    for (const std::uint32_t index : rig.ropes) rate = std::max(rate, rig_substep_rate(bodies, ropes[index]));
    const double h = left / substeps_for(left, std::min(rate, kMaxSubsteps / dt));
    TOWLINE_ASSERT(h > 0 && h <= left);
    apply_rope_impulses(bodies, ropes, rig, h);
    integrate_rig(bodies, ropes, rig, h);
    limit_rig(bodies, ropes, rig);
    for (std::size_t i = 0; i < rig.ropes.size(); ++i) impulses[i] += ropes[rig.ropes[i]].tension * h;
    left -= h;
  }
  for (std::size_t i = 0; i < rig.ropes.size(); ++i) ropes[rig.ropes[i]].tension = impulses[i] / dt;
}

void PhysicsStepper::apply_rope_impulses(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, double h) {
  spans_.clear();
  for (const std::uint32_t index : rig.ropes) {
    Rope& rope = ropes[index];
    rope.tension = 0;
    bodies.throttle_cut[rope.a.body] = 0;
    if (!rope.intact) continue;
    spans_.push_back({.rope = &rope, .old_length = rope.length});
    turn_winch(bodies, rope, h);
  }
  for (RopeSpan& span : spans_) {
    span.a = end_point(bodies, span.rope->a);
    span.b = end_point(bodies, span.rope->b);
    span.distance = distance(span.a.pos, span.b.pos);
    span.along = unit(span.b.pos - span.a.pos);
    double& throttle_cut = bodies.throttle_cut[span.a.body];
    if (span.rope->eases_throttle) throttle_cut = std::max(throttle_cut, throttle_cut_for(bodies, span));
  }
  const bool arriving = find_arriving(bodies, rig) != nullptr;
  for (RopeSpan& span : spans_) {
    if (!arriving) {
      span.a.velocity_bias = velocity_bias_of(bodies, span.a.body, h);
      span.b.velocity_bias = velocity_bias_of(bodies, span.b.body, h);
    }
    span.chain_stiffness = stable_chain_stiffness(span, spans_.size());
    apply_chain_springs(bodies, span, h);
  }
  solver_.solve(bodies, spans_, h);
  Vec2 moved;
  for (const RopeSpan& span : spans_) {
    damp_swivels(bodies, span, h);
    moved += straighten_chain(bodies, span, h);
    span.rope->tension = span.cord_tension + span.chain_tension;
  }
  if (moved != Vec2{}) shift_rig(bodies, ropes, rig, moved / -mass_of(bodies, ropes, rig), {});
}

/// Enforces every rope's maximum length by moving bodies, which changes no velocity.
void PhysicsStepper::limit_rig(Bodies& bodies, std::span<Rope> ropes, const Rig& rig) {
  bool moved = true;
  for (int pass = 0; moved && pass < kMaxLengthPasses; ++pass) {
    moved = false;
    for (const std::uint32_t index : rig.ropes) {
      const Rope& rope = ropes[index];
      if (!rope.intact) continue;
      const Vec2 gap = anchor_pos(bodies, rope.b) - anchor_pos(bodies, rope.a);
      if (length_squared(gap) <= square(max_span(rope) * (1 + kLengthTolerance))) continue;
      correct_length(bodies, ropes, rig, rope, gap - shortened(gap, max_span(rope)));
      moved = true;
    }
  }
}

/// Moves the two sides of a rope toward each other by `excess` in all. Each side moves as a whole, by the other side's
/// fraction of the mass, so the centre of mass stays put. No other rope is disturbed, so one pass is enough for a rig
/// without loops. Where other ropes join the two sides, only the rope's own two bodies move, and several passes are
/// needed.
void PhysicsStepper::correct_length(Bodies& bodies, std::span<const Rope> ropes, const Rig& rig, const Rope& rope,
                                    Vec2 excess) {
  for (const BodyIndex i : rig.bodies) far_side_[i] = i == rope.b.body ? 1 : 0;
  for (bool spread = true; spread;) {
    spread = false;
    for (const std::uint32_t index : rig.ropes) {
      const Rope& other = ropes[index];
      if (&other == &rope || !other.intact || far_side_[other.a.body] == far_side_[other.b.body]) continue;
      far_side_[other.a.body] = far_side_[other.b.body] = 1;
      spread = true;
    }
  }
  const std::array<BodyIndex, 2> ends{rope.a.body, rope.b.body};
  const std::span<const BodyIndex> moving = far_side_[rope.a.body] != 0 ? ends : std::span<const BodyIndex>(rig.bodies);
  far_side_[rope.a.body] = 0;
  std::array<double, 2> masses{};
  for (const BodyIndex i : moving) masses[far_side_[i]] += bodies.mass[i];
  for (const BodyIndex i : moving) {
    bodies.pos.add(i, excess * ((far_side_[i] != 0 ? -masses[0] : masses[1]) / (masses[0] + masses[1])));
  }
}

}  // namespace towline
