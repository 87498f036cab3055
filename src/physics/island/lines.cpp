#include "physics/island/lines.hpp"

#include <algorithm>

#include "physics/body/two_doubles.hpp"
#include "physics/island/touches.hpp"
#include "physics/rope/chain.hpp"
#include "physics/rope/tow_assist.hpp"
#include "physics/rope/winch.hpp"

namespace towline {
namespace {

// Impulses act along directions taken at the start of a substep, so those directions must not turn far within it. These
// are the limits, in radians, for a rope and for a body that the rope swings or may catch.
constexpr double kMaxLineTurn = 0.03;
constexpr double kMaxBodyTurn = 0.05;

/// A body near a rope may move this many metres relative to it in a substep, which bounds how far it gets before the
/// rope pulls on it.
constexpr double kMaxObstacleTravel = 2;

/// A leg shorter than this many metres swings its bodies no faster than one of this length.
constexpr double kShortestSwingingLeg = 1;

/// A path may be longer than its rope allows by this many metres, which is more than the solver's error.
constexpr double kExcessTolerance = 1e-5;

/// `swing` sums the squared frequencies of the bodies as pendulums, apart from the rope's two ends.
double rope_substep_rate(const Bodies& bodies, const Rope& rope, double swing) {
  double speed = distance(bodies.vel[rope.a.body], bodies.vel[rope.b.body]);
  double shortest_arm = rope.length / kMaxBodyTurn;
  for (const RopeEnd& end : {rope.a, rope.b}) {
    swing += rope.tension * inverse_mass_of(bodies, end.body) / rope.length;
    if (end.anchor == Vec2{} || bodies.fixed[end.body] != 0) continue;
    const double arm = length(end.anchor);
    speed += std::abs(bodies.spin[end.body]) * arm;
    swing += rope.tension * arm / inertia_of(bodies, end.body);
    shortest_arm = std::min(shortest_arm, bodies.radius[end.body]);
  }
  return std::max(
      {kRopeRate, speed / (kMaxLineTurn * rope.length), speed / (kMaxBodyTurn * shortest_arm), 2 * std::sqrt(swing)});
}

double swing_of(const Leg& leg, double tension) {
  const double free_length = std::max(leg.length, kShortestSwingingLeg);
  double swing = 0;
  for (const BodyPoint* end : {&leg.from, &leg.to}) {
    const double arm = length(end->arm);
    swing += tension * (end->inverse_mass / free_length + end->inverse_inertia * arm * (1 + arm / free_length));
  }
  return swing;
}

double rig_mass(const IslandTick& tick) {
  double mass = 0;
  for (const BodyIndex i : tick.island.bodies) mass += tick.state.bodies.mass[i];
  for (const std::uint32_t index : tick.island.ropes)
    mass += tick.state.ropes[index].length * tick.state.ropes[index].material.density;
  return mass;
}

bool is_bent_round(const Rope& rope, BodyIndex i) { return std::ranges::count(rope.wraps, i, &Wrap::body) > 0; }

}  // namespace

void IslandRopes::begin(const IslandTick& tick) {
  lines_.clear();
  obstacles_.clear();
  wrapped_.clear();
  auto near = tick.island.near.begin();
  for (const std::uint32_t index : tick.island.ropes) {
    Rope& rope = tick.state.ropes[index];
    for (RopeNode& node : rope.nodes) node.last_pos = node.pos;
    const std::size_t first = obstacles_.size();
    for (; near != tick.island.near.end() && near->rope == index; ++near) {
      const Pose pose = shape_pose(tick.state.bodies, near->body);
      obstacles_.push_back({near->body, pose, pose});
      wrapped_.push_back(is_bent_round(rope, near->body) ? 1 : 0);
    }
    lines_.push_back({{&rope}, first, obstacles_.size() - first});
  }
}

double IslandRopes::substep_rate(const Bodies& bodies) const {
  double rate = 0;
  for (const Line& line : lines_) {
    const Rope& rope = *line.step.rope;
    rate = std::max(rate, rope_substep_rate(bodies, rope, line.swing));
    for (const Obstacle& obstacle : std::span(obstacles_).subspan(line.first_obstacle, line.obstacle_count)) {
      const Vec2 vel = bodies.vel[obstacle.body];
      const double squared =
          std::max(length_squared(vel - bodies.vel[rope.a.body]), length_squared(vel - bodies.vel[rope.b.body]));
      const double turning = bodies.shape[obstacle.body] ? std::abs(bodies.spin[obstacle.body]) : 0;
      rate = std::max({rate, std::sqrt(squared) / kMaxObstacleTravel, turning / kMaxBodyTurn});
    }
  }
  return rate;
}

void IslandRopes::measure(const Bodies& bodies) {
  legs_.clear();
  for (Line& line : lines_) {
    line.first_leg = legs_.size();
    if (line.step.rope->intact) measure_cord(bodies, line.step, legs_);
    line.leg_count = legs_.size() - line.first_leg;
  }
}

void IslandRopes::wind(Bodies& bodies, double h, bool touching) {
  const bool may_be_blocked = touching || std::ranges::any_of(lines_, [&](const Line& line) {
                                const Rope& rope = *line.step.rope;
                                return !rope.wraps.empty() || bodies.fixed[rope.a.body] + bodies.fixed[rope.b.body] > 0;
                              });
  for (Line& line : lines_) {
    Rope& rope = *line.step.rope;
    // Until the tick ends, a rope's `tension` is that of the last substep.
    rope.tension = 0;
    bodies.throttle_cut[rope.a.body] = 0;
    line.step.old_length = rope.length;
    line.step.chain_stiffness = line.step.chain_tension = 0;
    if (rope.intact) turn_winch(bodies, rope, h, may_be_blocked);
  }
  measure(bodies);
  for (const Line& line : lines_) {
    if (line.leg_count == 0 || !line.step.rope->eases_throttle) continue;
    double& throttle_cut = bodies.throttle_cut[line.step.a.body];
    throttle_cut = std::max(throttle_cut, throttle_cut_for(bodies, line.step, legs_of(line)));
  }
}

void IslandRopes::add_rows(Bodies& bodies, Solver& solver, std::span<const Vec2> biases, double h) {
  const auto set_bias = [&](BodyPoint& point) { point.velocity_bias = biases[solver.index_of(bodies, point.body)]; };
  for (Leg& leg : legs_) {
    set_bias(leg.from);
    set_bias(leg.to);
  }
  for (Line& line : lines_) {
    if (line.leg_count == 0 || !line.step.rope->wraps.empty()) continue;
    set_bias(line.step.a);
    set_bias(line.step.b);
    line.step.chain_stiffness = stable_chain_stiffness(line.step, std::min(lines_.size(), kMaxRopesInRig));
    apply_chain_springs(bodies, line.step, h);
  }
  for (Line& line : lines_) {
    if (line.leg_count > 0) line.row = add_cord_row(bodies, line.step, legs_of(line), h, strands_, solver);
  }
}

bool IslandRopes::part_overloaded(Solver& solver, double h) {
  const Line* worst = nullptr;
  double worst_load = 1;
  for (const Line& line : lines_) {
    const Rope& rope = *line.step.rope;
    for (std::size_t leg = 0; leg < line.leg_count && rope.intact; ++leg) {
      const double tension = leg_impulse(solver, solver.row(line.row), leg) / h + line.step.chain_tension;
      if (!(tension > worst_load * rope.material.strength)) continue;
      worst = &line;
      worst_load = tension / rope.material.strength;
    }
  }
  if (worst == nullptr) return false;
  worst->step.rope->intact = false;
  solver.row(worst->row).law = {};
  return true;
}

void IslandRopes::finish(const IslandTick& tick, const Solver& solver, double h) {
  Bodies& bodies = tick.state.bodies;
  Vec2 moved;
  for (Line& line : lines_) {
    if (line.leg_count == 0) continue;
    RopeStep& step = line.step;
    Rope& rope = *step.rope;
    const Row& row = solver.row(line.row);
    const std::span<const Leg> legs = legs_of(line);
    step.cord_tension = line.swing = 0;
    for (std::size_t i = 0; i < legs.size(); ++i) {
      const double tension = leg_impulse(solver, row, i) / h;
      const Vec2 impulse = legs[i].along * ((tension + step.chain_tension) * h);
      note_load(bodies, legs[i].from.body, legs[i].from.pos, impulse, tick.report.loads);
      note_load(bodies, legs[i].to.body, legs[i].to.pos, -impulse, tick.report.loads);
      step.cord_tension = std::max(step.cord_tension, tension);
      if (!rope.wraps.empty()) line.swing += swing_of(legs[i], tension);
    }
    record_tensions(solver, row, step, legs, h);
    damp_swivels(bodies, step, legs, h);
    if (rope.wraps.empty()) moved += straighten_chain(bodies, step, h);
    rope.tension = step.cord_tension + step.chain_tension;
    line.impulse += rope.tension * h;
  }
  if (moved != Vec2{} && tick.island.one_rig && !any_wraps())
    shift_rig(bodies, tick.state.ropes, tick.island.rig(), moved / -rig_mass(tick), {});
}

void IslandRopes::move_nodes(const ForceFields& fields, double h) {
  for (const Line& line : lines_) {
    for (RopeNode& node : line.step.rope->nodes) add_to(node.pos, packed(node.vel) * h);
    if (fields.empty()) continue;
    for (RopeNode& node : line.step.rope->nodes) {
      const Vec2 change = field_acceleration(fields, node.pos - node.vel * (h / 2), node.vel) * h;
      node.pos += change * (h / 2);
      node.vel += change;
    }
  }
}

void IslandRopes::follow(const Bodies& bodies) {
  for (const Line& line : lines_) {
    if (line.step.rope->intact)
      wrapper_.follow(bodies, *line.step.rope, std::span(obstacles_).subspan(line.first_obstacle, line.obstacle_count));
  }
}

bool IslandRopes::any_wraps() const {
  return std::ranges::any_of(lines_, [](const Line& line) { return !line.step.rope->wraps.empty(); });
}

double IslandRopes::excess(const Bodies& bodies) const {
  double most = 0;
  for (const Line& line : lines_) {
    const Rope& rope = *line.step.rope;
    if (!rope.intact) continue;
    const double over = path_length(bodies, rope) - max_span(rope);
    if (over > kExcessTolerance) most = std::max(most, over);
  }
  return most;
}

void IslandRopes::add_length_rows(const Bodies& bodies, Solver& solver) {
  measure(bodies);
  for (const Line& line : lines_) {
    if (line.leg_count > 0) add_length_row(bodies, line.step, legs_of(line), strands_, solver);
  }
}

void IslandRopes::make_room(Bodies& bodies, std::span<const BodyPair> overlaps) {
  for (const Line& line : overlaps.empty() ? std::span<const Line>() : lines_) {
    Rope& rope = *line.step.rope;
    if (!rope.intact) continue;
    const bool ends_overlap = std::ranges::any_of(
        overlaps, [&](BodyPair pair) { return std::minmax(pair.a, pair.b) == std::minmax(rope.a.body, rope.b.body); });
    const double path = std::min(path_length(bodies, rope), 2 * kMaxRopeLength);
    if (path <= (ends_overlap ? rope.length : max_span(rope) + kDeepOverlap)) continue;
    rope.reel_to = std::max(rope.reel_to, path);
    wind_to(bodies, rope, path);
  }
}

void IslandRopes::end(const IslandTick& tick, double dt) {
  for (std::size_t k = 0; k < lines_.size(); ++k) {
    const Line& line = lines_[k];
    Rope& rope = *line.step.rope;
    rope.tension = line.impulse / dt;
    if (!rope.intact || rope.wraps.empty()) continue;
    carry_chain(tick.state.bodies, rope, dt);
    for (std::size_t i = line.first_obstacle; i < line.first_obstacle + line.obstacle_count; ++i) {
      const auto wrap = std::ranges::find(rope.wraps, obstacles_[i].body, &Wrap::body);
      if (wrapped_[i] != 0 || wrap == rope.wraps.end()) continue;
      const auto index = static_cast<std::size_t>(wrap - rope.wraps.begin());
      tick.report.snags.push_back(
          {tick.island.ropes[k], wrap->body, span_of(rope.last_a, rope.wraps, rope.last_b, index).to});
    }
  }
}

}  // namespace towline
