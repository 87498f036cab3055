#include "physics/rope/rigs.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "physics/forces/drive.hpp"
#include "physics/integrate/flight.hpp"
#include "physics/integrate/simd.hpp"
#include "physics/rope/chain.hpp"
#include "physics/rope/tow_assist.hpp"
#include "physics/rope/winch.hpp"

namespace towline {
namespace {

constexpr std::uint32_t kNoRig = UINT32_MAX;

// Impulses act along directions taken at the start of a substep, so a substep must be too short for those to turn far.
// In radians: for a line, and for a body that it swings.
constexpr double kMaxLineTurn = 0.03;
constexpr double kMaxBodyTurn = 0.05;

constexpr int kMaxLengthPasses = 32;
constexpr double kLengthTolerance = 1e-7;

double substep_rate(const Bodies& bodies, const Rope& rope) {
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
  // `swing` is the squared frequency of an end as a pendulum.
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

void drift(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, double h) {
  for (const std::uint32_t index : rig.ropes) {
    for (RopeNode& node : ropes[index].nodes) node.pos += node.vel * h;
  }
  const BodyIndex* tug = find_arriving(bodies, rig);
  if (tug == nullptr) {
    for (const BodyIndex i : rig.bodies) fly(bodies, i, h);
    return;
  }

  // Everything coasts, and then what the arriving ship's stabilizers would have done to it is done to the whole rig.
  const Vec2 vel = bodies.vel[*tug];
  const Vec2 coasted = bodies.pos[*tug] + vel * h;
  fly(bodies, *tug, h);
  const Vec2 slowing = bodies.vel[*tug] - vel;
  const Vec2 shortfall = bodies.pos[*tug] - coasted;
  bodies.pos.set(*tug, coasted);
  bodies.vel.set(*tug, vel);
  for (const BodyIndex i : rig.bodies) {
    bodies.carried[i] = 1;
    if (i == *tug) continue;
    bodies.pos.add(i, bodies.vel[i] * h);
    bodies.heading[i] = wrap_angle(bodies.heading[i] + bodies.spin[i] * h);
    bodies.arriving[i] = 0;
  }
  shift_rig(bodies, ropes, rig, shortfall, slowing);
}

/// Half of what a body's own engines will add to its velocity in a step.
Vec2 lead_of(const Bodies& bodies, BodyIndex i, double h) {
  if (bodies.assist[i] == Assist::kOff && bodies.input[i] == Vec2{}) return {};
  return acceleration(drive_of(bodies, i), direction(bodies.heading[i]), bodies.vel[i]) * (h / 2);
}

}  // namespace

Rig rig_around(std::span<const Rope> ropes, BodyIndex body, std::size_t most_ropes) {
  Rig rig{{body}};
  for (std::size_t next = 0; next < rig.bodies.size(); ++next) {
    const BodyIndex here = rig.bodies[next];
    for (std::uint32_t i = 0; i < ropes.size() && rig.ropes.size() < most_ropes; ++i) {
      const Rope& rope = ropes[i];
      if (!rope.intact || (rope.a.body != here && rope.b.body != here) || std::ranges::count(rig.ropes, i) > 0)
        continue;
      rig.ropes.push_back(i);
      const BodyIndex other = rope.a.body == here ? rope.b.body : rope.a.body;
      if (std::ranges::count(rig.bodies, other) == 0) rig.bodies.push_back(other);
    }
  }
  return rig;
}

void shift_rig(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, Vec2 shift, Vec2 boost) {
  for (const BodyIndex i : rig.bodies) {
    bodies.pos.add(i, shift);
    bodies.vel.add(i, boost);
  }
  for (const std::uint32_t index : rig.ropes) {
    for (RopeNode& node : ropes[index].nodes) {
      node.pos += shift;
      node.vel += boost;
    }
  }
}

void PhysicsStepper::advance(Bodies& bodies, std::span<Rope> ropes, double dt, Workers& workers) {
  begin_tick(bodies);
  find_rigs(bodies, ropes);
  workers.share(bodies.size(), kBodiesInChunk, [&](BodyIndex begin, BodyIndex end) {
    fly_simd(bodies, loose_, begin, end, dt);
    for (BodyIndex i = begin; i < end; ++i) {
      if (loose_[i] != 0 && bodies.substeps[i] == 0) fly(bodies, i, dt);
    }
  });
  for (std::size_t i = 0; i < rig_count_; ++i) advance_rig(bodies, ropes, rigs_[i], dt);
}

void PhysicsStepper::limit_lengths(Bodies& bodies, std::span<Rope> ropes) {
  for (std::size_t i = 0; i < rig_count_; ++i) limit_rig(bodies, ropes, rigs_[i]);
}

void PhysicsStepper::find_rigs(const Bodies& bodies, std::span<const Rope> ropes) {
  leader_.resize(bodies.size());
  std::iota(leader_.begin(), leader_.end(), 0);
  rig_of_.assign(bodies.size(), kNoRig);
  far_side_.resize(bodies.size());
  loose_ = bodies.present;
  const auto root = [&](BodyIndex i) {
    while (leader_[i] != i) i = leader_[i] = leader_[leader_[i]];
    return i;
  };
  for (const Rope& rope : ropes) {
    if (!rope.intact) continue;
    const BodyIndex joined = root(rope.a.body);
    leader_[root(rope.b.body)] = joined;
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
      loose_[end] = 0;
    }
  }
}

void PhysicsStepper::advance_rig(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, double dt) {
  for (const std::uint32_t index : rig.ropes) {
    for (RopeNode& node : ropes[index].nodes) node.last_pos = node.pos;
  }
  // Until the tick ends, `tension` is that of the last substep, and the impulses add up here.
  std::array<double, kMaxRopesInRig> impulses;
  std::fill_n(impulses.begin(), rig.ropes.size(), 0);

  // The rate is looked at again after each substep, because a snatch changes it in the middle of a tick.
  for (double left = dt; left > 0;) {
    double rate = 0;
    for (const std::uint32_t index : rig.ropes) rate = std::max(rate, substep_rate(bodies, ropes[index]));
    const double h = left / substeps_for(left, std::min(rate, kMaxSubsteps / dt));
    pull(bodies, ropes, rig, h);
    drift(bodies, ropes, rig, h);
    limit_rig(bodies, ropes, rig);
    for (std::size_t i = 0; i < rig.ropes.size(); ++i) impulses[i] += ropes[rig.ropes[i]].tension * h;
    left -= h;
  }
  for (std::size_t i = 0; i < rig.ropes.size(); ++i) ropes[rig.ropes[i]].tension = impulses[i] / dt;
}

void PhysicsStepper::pull(Bodies& bodies, std::span<Rope> ropes, const Rig& rig, double h) {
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
      span.a.lead = lead_of(bodies, span.a.body, h);
      span.b.lead = lead_of(bodies, span.b.body, h);
    }
    span.chain_stiffness = stable_chain_stiffness(span, spans_.size());
    pull_chain(bodies, span, h);
  }
  solver_.pull(bodies, spans_, h);
  Vec2 moved;
  for (const RopeSpan& span : spans_) {
    damp_swivels(bodies, span, h);
    moved += straighten_chain(bodies, span, h);
    span.rope->tension = span.cord_tension + span.chain_tension;
  }
  if (moved != Vec2{}) shift_rig(bodies, ropes, rig, moved / -mass_of(bodies, ropes, rig), {});
}

void PhysicsStepper::limit_rig(Bodies& bodies, std::span<Rope> ropes, const Rig& rig) {
  bool moved = true;
  for (int pass = 0; moved && pass < kMaxLengthPasses; ++pass) {
    moved = false;
    for (const std::uint32_t index : rig.ropes) {
      const Rope& rope = ropes[index];
      if (!rope.intact) continue;
      const Vec2 gap = anchor_pos(bodies, rope.b) - anchor_pos(bodies, rope.a);
      if (length_squared(gap) <= square(longest_span(rope) * (1 + kLengthTolerance))) continue;
      draw_together(bodies, ropes, rig, rope, gap - shortened(gap, longest_span(rope)));
      moved = true;
    }
  }
}

/// Moves the two sides of a rope toward each other, each as a whole and by its share of the mass. That disturbs no
/// other rope, so one pass serves any train. Where other ropes join the two sides, only the ends move, and it takes
/// several.
void PhysicsStepper::draw_together(Bodies& bodies, std::span<const Rope> ropes, const Rig& rig, const Rope& rope,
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
