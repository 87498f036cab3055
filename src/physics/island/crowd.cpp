#include "physics/island/crowd.hpp"

#include <algorithm>

#include "physics/collision/sweep.hpp"
#include "physics/integrate/flight.hpp"

namespace towline {
namespace {

/// In one step, two bodies may close by this share of the smaller one's bound, so neither can be pushed through the
/// other. A crowd that would need more than this many steps for each of the usual ones takes the exact method.
constexpr double kMostClosing = 0.75;
constexpr int kMostExtraSteps = 4;

/// A knock may pass on this many times the speed at which a neighbour was closing.
constexpr double kKnockReach = 1.5;

/// Overlap is corrected at this many m/s, or by this share of itself each second if that is more.
constexpr double kPartingSpeed = 45;
constexpr double kDeepPartingRate = 6;

/// Neighbouring touches share a body, so the rows are dealt from this many parts of the list in turn. The processor can
/// then work on several at once.
constexpr std::uint32_t kInterleaving = 4;

/// Returns how fast a point of one body can be nearing the other.
double closing_bound(const Bodies& bodies, BodyPair pair) {
  return distance(bodies.vel[pair.a], bodies.vel[pair.b]) + sweep_speed(bodies, pair.a) + sweep_speed(bodies, pair.b);
}

bool is_on_fixed_body(const Bodies& bodies, const Touch& touch) {
  return bodies.fixed[touch.contact.a] != 0 || bodies.fixed[touch.contact.b] != 0;
}

/// Two discs get the normal that they will have when they meet, or pass closest. The present one would hold up discs
/// that are only passing.
Vec2 coming_normal(const Bodies& bodies, const Contact& contact, double h) {
  const Vec2 offset = bodies.pos[contact.b] - bodies.pos[contact.a];
  const Vec2 travel = (bodies.vel[contact.b] - bodies.vel[contact.a]) * h;
  const std::optional<double> time =
      time_of_impact(offset, travel, bodies.radius[contact.a] + bodies.radius[contact.b] + kSkin);
  return unit(time ? offset + travel * *time : nearest_on_segment(offset, offset + travel, {}), contact.normal);
}

}  // namespace

bool is_crowd(const Island& island) { return island.bodies.size() >= kFewestInCrowd && island.ropes.empty(); }

void CrowdStepper::note_flight(const Bodies& bodies, const Island& island) {
  members_.clear();
  for (const BodyIndex i : island.bodies) members_.push_back({bodies.pos[i], bodies.vel[i], bodies.heading[i]});
}

bool CrowdStepper::advance(const IslandTick& tick, double dt) {
  Bodies& bodies = tick.state.bodies;
  const int steps = steps_needed(tick, dt);
  if (steps == 0) return false;
  const double h = dt / steps;
  index_of_.resize(bodies.size());
  accelerations_.assign(1, {});
  for (std::size_t k = 0; k < members_.size(); ++k) {
    index_of_[tick.island.bodies[k]] = static_cast<std::uint32_t>(k + 1);
    accelerations_.push_back((members_[k].flown_vel - bodies.vel[tick.island.bodies[k]]) / dt);
  }
  for (int step = 0; step < steps; ++step) {
    find_touches(tick, h);
    if (step == 0 && needs_exact_method(bodies)) return false;
    make_rows(tick, step == 0 ? tick.state.contacts : kept_, h);
    solver_.step(accelerations_, h);
    report(tick, h);
    move_bodies(tick);
  }
  // The steps only approximate a free flight, so a body that met nothing is given its true one.
  for (std::size_t k = 0; k < members_.size(); ++k) {
    const BodyIndex i = tick.island.bodies[k];
    bodies.substeps[i] = static_cast<std::uint16_t>(members_[k].touching ? steps * CrowdSolver::kSubsteps : 1);
    if (members_[k].touching) continue;
    bodies.pos.set(i, members_[k].flown_pos);
    bodies.vel.set(i, members_[k].flown_vel);
    bodies.heading[i] = members_[k].flown_heading;
  }
  tick.report.contacts.insert(tick.report.contacts.end(), kept_.begin(), kept_.end());
  return true;
}

/// Returns 0 if the crowd is too fast. Otherwise it leaves in `reaches_` how fast anything is closing on each body.
int CrowdStepper::steps_needed(const IslandTick& tick, double dt) {
  const Bodies& bodies = tick.state.bodies;
  reaches_.resize(bodies.size());
  for (const BodyPair pair : tick.island.pairs) reaches_[pair.a] = reaches_[pair.b] = 0;
  double rate = kMinStepsPerSecond;
  for (const BodyPair pair : tick.island.pairs) {
    const double speed = closing_bound(bodies, pair);
    const double room = kMostClosing * std::min(bound_of(bodies, pair.a), bound_of(bodies, pair.b));
    if (!(speed <= room * kMostExtraSteps * kMinStepsPerSecond)) return 0;
    if (speed > room * rate) rate = speed / room;
    for (const BodyIndex i : {pair.a, pair.b}) reaches_[i] = std::max(reaches_[i], bodies.fixed[i] == 0 ? speed : 0);
  }
  const int steps = substeps_for(dt, rate);
  for (std::size_t k = 0; k < members_.size(); ++k) {
    const BodyIndex i = tick.island.bodies[k];
    const double gained = distance(members_[k].flown_vel, bodies.vel[i]);
    reaches_[i] = kTouchDistance + (kKnockReach * reaches_[i] + 2 * gained) * dt / steps;
  }
  return steps;
}

void CrowdStepper::find_touches(const IslandTick& tick, double h) {
  const Bodies& bodies = tick.state.bodies;
  colliders_.resize(bodies.size());
  for (const BodyIndex i : tick.island.bodies) colliders_[i] = collider_of(bodies, i);
  for (const BodyPair pair : tick.island.pairs) {
    for (const BodyIndex i : {pair.a, pair.b}) {
      if (bodies.fixed[i] != 0) colliders_[i] = collider_of(bodies, i);
    }
  }
  touches_.find_in_crowd(tick, colliders_, reaches_, h);
}

/// Only the exact method frees a buried body, or stops a ship under power from turning into a wall.
bool CrowdStepper::needs_exact_method(const Bodies& bodies) const {
  const auto is_turning = [&](BodyIndex i) { return bodies.free_spin[i] == 0 && sweep_speed(bodies, i) > 0; };
  return touches_.buried(bodies) || std::ranges::any_of(touches_.all(), [&](const Touch& touch) {
           return is_on_fixed_body(bodies, touch) && (is_turning(touch.contact.a) || is_turning(touch.contact.b));
         });
}

CrowdRow CrowdStepper::row_for(const IslandTick& tick, const Touch& touch, double h) const {
  const Bodies& bodies = tick.state.bodies;
  const auto& [a, b, feature, point, normal, force, friction] = touch.contact;
  CrowdRow row{.jacobian = {bodies.fixed[a] != 0 ? 0 : index_of_[a], bodies.fixed[b] != 0 ? 0 : index_of_[b], normal},
               .room = touch.gap - kSkin,
               .friction = touch.tangled ? 0 : std::min(bodies.friction[a], bodies.friction[b]),
               .is_deep = touch.deep()};
  Vec2 a_arm = point - bodies.pos[a];
  Vec2 b_arm = point - bodies.pos[b];
  double closing = touch.closing;
  if (!bodies.shape[a] && !bodies.shape[b] && row.room > 0) {
    const Vec2 coming = row.jacobian.normal = coming_normal(bodies, touch.contact, h);
    row.room = std::max(dot(bodies.pos[b] - bodies.pos[a], coming) - bodies.radius[a] - bodies.radius[b] - kSkin, 0.0);
    a_arm = coming * bodies.radius[a];
    b_arm = coming * -bodies.radius[b];
    closing = dot(bodies.vel[a] - bodies.vel[b], coming);
  }
  // As in the exact method, a ship's own turn is no part of a contact's speed. Bodies that were put inside each other
  // slide apart, and keep the headings that they were given.
  const auto set_arms = [&](BodyIndex i, Vec2 arm, double& normal_arm, double& friction_arm) {
    if (bodies.free_spin[i] == 0 || touch.deep()) return;
    normal_arm = cross(arm, row.jacobian.normal);
    friction_arm = dot(arm, row.jacobian.normal);
  };
  set_arms(a, a_arm, row.jacobian.a_arm, row.a_friction_arm);
  set_arms(b, b_arm, row.jacobian.b_arm, row.b_friction_arm);
  row.parting = std::max(kPartingSpeed, -row.room * kDeepPartingRate) * (h / CrowdSolver::kSubsteps);
  if (closing > kHitSpeed && closing * h > row.room)
    row.rebound = closing > kRestitutionThreshold && !touch.tangled ? tick.state.restitution * closing : 0;
  return row;
}

/// The touches and `last` are both in the order of their pairs. The rows on fixed bodies go last, so that a crowd that
/// is left unsolved presses into itself and not into a wall.
void CrowdStepper::make_rows(const IslandTick& tick, std::span<const Contact> last, double h) {
  const Bodies& bodies = tick.state.bodies;
  solver_.bodies.assign(1, {});
  for (const BodyIndex i : tick.island.bodies)
    solver_.bodies.push_back({{bodies.vel[i], bodies.spin[i]}, 1 / bodies.mass[i], inverse_inertia_of(bodies, i)});

  const std::span<const Touch> touches = touches_.all();
  const auto count = static_cast<std::uint32_t>(touches.size());
  const std::uint32_t part = (count + kInterleaving - 1) / kInterleaving;
  row_of_.resize(count);
  std::uint32_t front = 0;
  std::uint32_t back = count;
  for (std::uint32_t first = 0; first < part; ++first) {
    for (std::uint32_t k = first; k < count; k += part)
      row_of_[k] = is_on_fixed_body(bodies, touches[k]) ? --back : front++;
  }

  solver_.rows.resize(count);
  auto old = last.begin();
  for (std::uint32_t k = 0; k < count; ++k) {
    const Contact& contact = touches[k].contact;
    CrowdRow& row = solver_.rows[row_of_[k]] = row_for(tick, touches[k], h);
    while (old != last.end() && BodyPair{old->a, old->b} < BodyPair{contact.a, contact.b}) ++old;
    for (auto same = old; same != last.end() && same->a == contact.a && same->b == contact.b; ++same) {
      if (same->feature == contact.feature && same->force > 0)
        row.impulse = Vec2{same->force, same->friction} * (h / CrowdSolver::kSubsteps);
    }
  }
}

void CrowdStepper::report(const IslandTick& tick, double h) {
  const std::size_t first = tick.report.impacts.size();
  const std::span<const Touch> touches = touches_.all();
  kept_.clear();
  for (std::size_t k = 0; k < touches.size(); ++k) {
    const CrowdRow& row = solver_.rows[row_of_[k]];
    const Jacobian& j = row.jacobian;
    if (!row.acted) continue;
    for (const std::uint32_t index : {j.a, j.b}) {
      if (index > 0) members_[index - 1].touching = true;
    }
    if (!(row.total.x > 0)) continue;
    Touch touch = touches[k];
    touch.contact.normal = j.normal;
    touch.hit = row.rebound >= 0;
    report_touch(tick, touch, row.total, 1, row.rebound, first);
    if (touch.hit || !(row.impulse.x > 0)) continue;
    touch.contact.force = row.impulse.x * (CrowdSolver::kSubsteps / h);
    touch.contact.friction = row.impulse.y * (CrowdSolver::kSubsteps / h);
    // Each is put in its place among its pair's, which saves sorting the tick's whole list.
    const auto is_earlier = [&](const Contact& other) {
      return other.a != touch.contact.a || other.b != touch.contact.b || other.feature <= touch.contact.feature;
    };
    kept_.insert(std::find_if(kept_.rbegin(), kept_.rend(), is_earlier).base(), touch.contact);
  }
}

void CrowdStepper::move_bodies(const IslandTick& tick) {
  Bodies& bodies = tick.state.bodies;
  for (std::size_t k = 0; k < members_.size(); ++k) {
    const BodyIndex i = tick.island.bodies[k];
    const CrowdBody& body = solver_.bodies[k + 1];
    bodies.pos.add(i, body.moved.linear);
    bodies.heading[i] = wrap_angle(bodies.heading[i] + body.moved.spin);
    bodies.vel.set(i, body.vel.linear);
    bodies.spin[i] = body.vel.spin;
  }
}

}  // namespace towline
