#include "physics/island/island_stepper.hpp"

#include <algorithm>
#include <utility>

#include "core/assert.hpp"
#include "physics/forces/drive.hpp"
#include "physics/integrate/flight.hpp"
#include "physics/island/correction.hpp"

namespace towline {
namespace {

/// An island's contacts may ask for stops and substeps that together visit about this many pairs in a tick. The limit
/// is each island's own, so a crowd in one place costs nothing in another.
constexpr std::size_t kPairVisits = 4096;
constexpr std::size_t kMostStops = 128;

/// A rebound that would have to be scaled by less than this, so as not to create energy, is tried again with half the
/// restitution, and at last with none.
constexpr double kLeastReboundScale = 0.99;
constexpr int kReboundTries = 3;

/// A body that touches another takes Euler steps, which need this much less damping than RK4's to stay stable.
constexpr double kMaxEulerDamping = 0.5;

/// A field's own substeps are for accuracy. A crowd may take steps this many times as long, which are still stable.
constexpr double kFieldStabilityMargin = 10;

std::size_t share_of_visits(const Island& island) {
  return kPairVisits / std::max(island.pairs.size(), std::size_t{1});
}

Vec2 free_acceleration(const PhysicsState& state, BodyIndex i) {
  const Bodies& bodies = state.bodies;
  const Vec2 field = state.fields.empty() ? Vec2{} : field_acceleration(state.fields, bodies.pos[i], bodies.vel[i]);
  if (bodies.assist[i] == Assist::kOff && bodies.input[i] == Vec2{}) return field;
  return field + acceleration(drive_of(bodies, i), direction(bodies.heading[i]), bodies.vel[i]);
}

/// Returns how many substeps a second the fields need for whatever takes the island's steps: the nodes of its ropes,
/// and bodies that may touch. A body in free flight takes substeps of its own.
double field_rate(const IslandTick& tick) {
  const PhysicsState& state = tick.state;
  double rate = 0;
  if (state.fields.empty()) return rate;
  for (const BodyIndex i : tick.island.bodies)
    rate = std::max(rate, field_substep_rate(state.fields, state.bodies.pos[i], state.bodies.vel[i]));
  for (const std::uint32_t index : tick.island.ropes) {
    for (const RopeNode& node : state.ropes[index].nodes)
      rate = std::max(rate, field_substep_rate(state.fields, node.pos, node.vel));
  }
  return rate;
}

const BodyIndex* find_arriving(const IslandTick& tick) {
  if (!tick.island.one_rig) return nullptr;
  const auto found =
      std::ranges::find_if(tick.island.bodies, [&](BodyIndex i) { return tick.state.bodies.arriving[i] != 0; });
  return found != tick.island.bodies.end() ? &*found : nullptr;
}

/// Everything coasts, and then the whole rig gets the change that the arriving ship's stabilizers would have given the
/// ship.
void carry_arriving_rig(const IslandTick& tick, BodyIndex tug, double h) {
  Bodies& bodies = tick.state.bodies;
  const Vec2 vel = bodies.vel[tug];
  const Vec2 coasted = bodies.pos[tug] + vel * h;
  fly(bodies, tug, h, tick.state.fields);
  const Vec2 boost = bodies.vel[tug] - vel;
  const Vec2 shift = bodies.pos[tug] - coasted;
  bodies.pos.set(tug, coasted);
  bodies.vel.set(tug, vel);
  for (const BodyIndex i : tick.island.bodies) {
    if (i == tug) continue;
    bodies.pos.add(i, bodies.vel[i] * h);
    bodies.heading[i] = wrap_angle(bodies.heading[i] + bodies.spin[i] * h);
    bodies.arriving[i] = 0;
  }
  shift_rig(bodies, tick.state.ropes, tick.island.rig(), shift, boost);
}

/// Returns the gap that two of a crowd's bodies might close in the time `h`, even after a knock.
double crowd_reach(const IslandTick& tick, double h) {
  const Bodies& bodies = tick.state.bodies;
  double fastest = 0;
  for (const auto [a, b] : tick.island.pairs)
    fastest = std::max(fastest, length_squared(bodies.vel[a] - bodies.vel[b]));
  return kTouchDistance + 4 * kMaxDriftSweep + 2 * std::sqrt(fastest) * h;
}

}  // namespace

void IslandStepper::advance(const IslandTick& tick, const NeighbourList& neighbours, double dt) {
  members_.assign(tick.island.bodies.size(), {});
  if (clear_buried(tick, neighbours, dt)) return;
  ropes_.begin(tick);
  field_rate_ = field_rate(tick);
  stops_left_ = std::min(share_of_visits(tick.island), kMostStops);
  // The rate is found again after each substep, because a collision or a rope that snaps taut changes it.
  for (double left = dt; left > 0;) {
    const double h = left / substeps_for(left, std::min(substep_rate(tick, dt), kMaxSubsteps / dt));
    TOWLINE_ASSERT(h > 0 && h <= left);
    substep(tick, h);
    left -= h;
  }
  ropes_.end(tick, dt);
  tick.report.contacts.insert(tick.report.contacts.end(), touches_.kept().begin(), touches_.kept().end());
}

/// Moves clear whatever lies inside a fixed body, and returns whether anything did. The island then sits the tick out,
/// because its pairs were found for the old places.
bool IslandStepper::clear_buried(const IslandTick& tick, const NeighbourList& neighbours, double dt) {
  for (std::size_t moves = 0; moves <= share_of_visits(tick.island); ++moves) {
    touches_.begin(tick, dt);
    const std::optional<BodyIndex> buried = touches_.buried(tick.state.bodies);
    if (!buried) return moves > 0;
    move_clear(tick.state, *buried, neighbours);
  }
  return true;
}

double IslandStepper::substep_rate(const IslandTick& tick, double dt) const {
  const Bodies& bodies = tick.state.bodies;
  double rate = field_rate_;
  for (const BodyIndex i : tick.island.pairs.empty() ? std::span<const BodyIndex>() : tick.island.bodies) {
    const double turning = bodies.shape[i] ? std::abs(bodies.spin[i]) / kMaxDriftTurn : 0;
    rate = std::max({rate, turning, sweep_speed(bodies, i) / kMaxDriftSweep});
  }
  rate = std::min(rate, static_cast<double>(share_of_visits(tick.island)) / dt);
  for (const BodyIndex i : tick.island.pairs.empty() ? std::span<const BodyIndex>() : tick.island.bodies)
    rate = std::max({rate, kMinStepsPerSecond, bodies.stabilization[i] / kMaxEulerDamping});
  return std::max({rate, field_rate_ / kFieldStabilityMargin, ropes_.substep_rate(bodies)});
}

void IslandStepper::substep(const IslandTick& tick, double h) {
  Bodies& bodies = tick.state.bodies;
  const Island& island = tick.island;
  if (stops_left_ == 0) touches_.find(tick, crowd_reach(tick, h), h);
  ropes_.wind(bodies, h, !touches_.all().empty());
  solver_.begin(bodies, island.bodies);
  apply_forces(tick, h);
  ropes_.add_rows(bodies, solver_, biases_, h);
  touches_.add_rows(bodies, solver_, h, true);
  solve(tick, h, true);
  touches_.keep_forces(solver_, h);
  ropes_.finish(tick, solver_, h);

  if (island.pairs.empty()) {
    fly_freely(tick, h);
  } else {
    fly_with_contacts(tick, h);
  }
  if (island.one_rig && !ropes_.any_wraps()) limit_lengths(bodies, tick.state.ropes, island.rig(), far_side_);
  ropes_.follow(bodies);
  if (island.one_rig && !ropes_.any_wraps()) return;
  touches_.find(tick, kTouchDistance, h);
  correct_positions(tick, touches_, ropes_, solver_, h);
  block_turns(tick, h);
}

/// A body that touches another gets all of the substep's force now, and then drifts. That is Euler's method, with which
/// a contact holds it exactly still. Any other body flies after the solution, and the ropes are told what that will add
/// to its mean velocity.
void IslandStepper::apply_forces(const IslandTick& tick, double h) {
  Bodies& bodies = tick.state.bodies;
  for (Member& member : members_) member.touching = false;
  for (const Touch& touch : touches_.all()) {
    for (const BodyIndex i : {touch.contact.a, touch.contact.b}) {
      if (bodies.fixed[i] == 0) members_[solver_.index_of(bodies, i) - 1].touching = true;
    }
  }
  biases_.assign(members_.size() + 1, {});
  const bool needs_biases = !tick.island.ropes.empty() && find_arriving(tick) == nullptr;
  for (std::size_t k = 0; k < members_.size(); ++k) {
    const BodyIndex i = tick.island.bodies[k];
    members_[k].heading = bodies.heading[i];
    if (members_[k].touching) {
      bodies.vel.add(i, free_acceleration(tick.state, i) * h);
      ++bodies.substeps[i];
    } else if (needs_biases) {
      biases_[k + 1] = free_acceleration(tick.state, i) * (bodies.integrator[i] == Integrator::kRk4 ? h / 2 : h);
    }
  }
}

void IslandStepper::solve(const IslandTick& tick, double h, bool with_ropes) {
  double restitution = tick.state.restitution;
  double scale = 1;
  for (int attempt = 1;; ++attempt) {
    const bool rebounds = touches_.set_restitution(solver_, attempt <= kReboundTries ? restitution : 0);
    do {
      solver_.solve();
    } while (with_ropes && ropes_.part_overloaded(solver_, h));
    scale = solver_.energy_scale();
    if (!rebounds || !(scale < kLeastReboundScale)) break;
    restitution /= 2;
  }
  touches_.report(tick, solver_, scale);
  solver_.apply(tick.state.bodies, tick.island.bodies, scale);
}

void IslandStepper::fly_freely(const IslandTick& tick, double h) {
  if (const BodyIndex* tug = find_arriving(tick)) {
    ropes_.move_nodes({}, h);
    carry_arriving_rig(tick, *tug, h);
    return;
  }
  ropes_.move_nodes(tick.state.fields, h);
  for (const BodyIndex i : tick.island.bodies) fly(tick.state.bodies, i, h, tick.state.fields);
}

/// A body that touches nothing drifts at the mean velocity of its free flight, so that it ends where that flight would
/// unless it is hit. The drift stops at each new touch, and solves the contacts again.
void IslandStepper::fly_with_contacts(const IslandTick& tick, double h) {
  Bodies& bodies = tick.state.bodies;
  ropes_.move_nodes(tick.state.fields, h);
  for (std::size_t k = 0; k < members_.size(); ++k) {
    members_[k].remainder = {};
    if (members_[k].touching) continue;
    const BodyIndex i = tick.island.bodies[k];
    const Vec2 pos = bodies.pos[i];
    const Vec2 vel = bodies.vel[i];
    fly(bodies, i, h, tick.state.fields);
    const Vec2 mean = bodies.vel[i] == vel ? vel : (bodies.pos[i] - pos) / h;
    members_[k].remainder = bodies.vel[i] - mean;
    bodies.vel.set(i, mean);
    bodies.pos.set(i, pos);
    bodies.heading[i] = members_[k].heading;
  }
  for (double left = h;;) {
    drift_.plan(tick, solver_, touches_.all(), left, stops_left_ == 0);
    const double time = stops_left_ == 0 ? left : drift_.time_to_touch(tick, solver_, left);
    drift_.move(tick, time);
    left -= time;
    if (!(left > 0)) break;
    --stops_left_;
    touches_.find(tick, stops_left_ == 0 ? crowd_reach(tick, left) : kTouchDistance, left);
    solver_.begin(bodies, tick.island.bodies);
    touches_.add_rows(bodies, solver_, left, false);
    solve(tick, left, false);
  }
  for (std::size_t k = 0; k < members_.size(); ++k) bodies.vel.add(tick.island.bodies[k], members_[k].remainder);
}

/// A ship under power turns whatever it touches, and the correction of positions makes room for it. Where there is no
/// room to be made, the turn is undone.
void IslandStepper::block_turns(const IslandTick& tick, double h) {
  Bodies& bodies = tick.state.bodies;
  bool blocked = false;
  for (const Touch& touch : touches_.all()) {
    if (touch.gap >= kSkin / 3 || touch.deep()) continue;
    for (const BodyIndex i : {touch.contact.a, touch.contact.b}) {
      if (bodies.fixed[i] != 0 || bodies.free_spin[i] != 0 || !bodies.shape[i]) continue;
      const double before = members_[solver_.index_of(bodies, i) - 1].heading;
      blocked = std::exchange(bodies.heading[i], before) != before || blocked;
    }
  }
  if (!blocked) return;
  ropes_.follow(bodies);
  touches_.find(tick, kTouchDistance, h);
  correct_positions(tick, touches_, ropes_, solver_, h);
}

}  // namespace towline
