#include "physics/solver/crowd_solver.hpp"

#include <algorithm>

#include "core/maths.hpp"

namespace towline {
namespace {

/// A sweep corrects this share of an overlap. All of it would overshoot where several contacts push one body.
constexpr double kCorrectedShare = 0.7;

/// Bodies may be this many metres too close before they are moved, so that those at rest are left alone.
constexpr double kRoomSlop = 0.01;

/// A sweep is repeated if it changed a contact's speed by more than this many m/s, or met an overlap of this many
/// metres.
constexpr double kSolvedSpeed = 0.5;
constexpr double kSolvedOverlap = 0.05;

/// The repeats of one sweep may visit about this many rows, so a small crowd is solved closely and a large one quickly.
constexpr std::size_t kRowVisits = 8192;
constexpr std::size_t kMostSweeps = 16;

double speed_along(const Jacobian& j, const Velocity& a, const Velocity& b) {
  return dot(j.normal, b.linear - a.linear) + j.b_arm * b.spin - j.a_arm * a.spin;
}

double effective_mass(const CrowdBody& a, const CrowdBody& b, double a_arm, double b_arm) {
  return 1 / (a.inverse_mass + b.inverse_mass + a.inverse_inertia * square(a_arm) + b.inverse_inertia * square(b_arm));
}

template <class Sweep>
void repeat(std::size_t most, double solved, Sweep sweep) {
  while (sweep() > solved && most > 1) --most;
}

}  // namespace

void CrowdSolver::step(std::span<const Vec2> accelerations, double h) {
  for (CrowdRow& row : rows) {
    const CrowdBody& a = bodies[row.jacobian.a];
    const CrowdBody& b = bodies[row.jacobian.b];
    row.mass = {effective_mass(a, b, row.jacobian.a_arm, row.jacobian.b_arm),
                effective_mass(a, b, row.a_friction_arm, row.b_friction_arm)};
  }
  const double substep = h / kSubsteps;
  const std::size_t sweeps = std::min(kRowVisits / (rows.size() + 1), kMostSweeps);
  before_.resize(bodies.size());
  absorbed_ = 0;
  for (int done = 0; done < kSubsteps; ++done) {
    for (std::size_t i = 1; i < bodies.size(); ++i) {
      bodies[i].vel.linear += accelerations[i] * substep;
      before_[i] = bodies[i].vel;
    }
    for (CrowdRow& row : rows) {
      // A collision's impulse says nothing of the forces that follow it.
      if (row.rebound >= 0) row.impulse = {};
      if (row.impulse.x == 0) continue;
      apply(row, row.impulse);
      row.total += row.impulse;
    }
    repeat(sweeps, kSolvedSpeed, [&] { return sweep_velocities(substep); });
    if (const double scale = limit_energy(0); scale < 1) {
      for (CrowdRow& row : rows) {
        row.total -= row.impulse * (1 - scale);
        row.impulse = row.impulse * scale;
      }
    }
    for (CrowdBody& body : bodies) {
      body.moved.linear += body.vel.linear * substep;
      body.moved.spin += body.vel.spin * substep;
    }
    repeat(sweeps, kSolvedOverlap, [&] { return sweep_positions(); });
  }
  sweep_rebounds();
}

inline void CrowdSolver::apply(const CrowdRow& row, Vec2 impulse) {
  const Jacobian& j = row.jacobian;
  CrowdBody& a = bodies[j.a];
  CrowdBody& b = bodies[j.b];
  const Vec2 push = rotate(impulse, j.normal);
  a.vel.linear -= push * a.inverse_mass;
  a.vel.spin -= (impulse.x * j.a_arm + impulse.y * row.a_friction_arm) * a.inverse_inertia;
  b.vel.linear += push * b.inverse_mass;
  b.vel.spin += (impulse.x * j.b_arm + impulse.y * row.b_friction_arm) * b.inverse_inertia;
}

/// A row lets its bodies use up what is left of their room within the substep, and no more. Friction is solved against
/// the velocities that the new normal impulse leaves. Returns about the largest change that it made to a speed.
double CrowdSolver::sweep_velocities(double h) {
  double worst = 0;
  const double rate = 1 / h;
  for (CrowdRow& row : rows) {
    const Jacobian& j = row.jacobian;
    const CrowdBody& a = bodies[j.a];
    const CrowdBody& b = bodies[j.b];
    const double room = std::max(row.room + speed_along(j, a.moved, b.moved), 0.0);
    const double push = std::max(row.impulse.x - (speed_along(j, a.vel, b.vel) + room * rate) * row.mass.x, 0.0);
    if (push + row.impulse.x == 0) continue;
    const double coupling =
        a.inverse_inertia * j.a_arm * row.a_friction_arm + b.inverse_inertia * j.b_arm * row.b_friction_arm;
    const double slip = cross(j.normal, b.vel.linear - a.vel.linear) + row.b_friction_arm * b.vel.spin -
                        row.a_friction_arm * a.vel.spin + coupling * (push - row.impulse.x);
    const double grip = row.friction * push;
    const Vec2 impulse{push, std::min(std::max(row.impulse.y - slip * row.mass.y, -grip), grip)};
    apply(row, impulse - row.impulse);
    worst = std::max(worst, std::abs(push - row.impulse.x) * (a.inverse_mass + b.inverse_mass));
    row.total += impulse - row.impulse;
    row.impulse = impulse;
    row.acted = true;
  }
  return worst;
}

/// Returns the deepest overlap that it met.
double CrowdSolver::sweep_positions() {
  double worst = 0;
  for (CrowdRow& row : rows) {
    const Jacobian& j = row.jacobian;
    CrowdBody& a = bodies[j.a];
    CrowdBody& b = bodies[j.b];
    const double lack = -(row.room + speed_along(j, a.moved, b.moved)) - kRoomSlop;
    if (!(lack > 0)) continue;
    row.acted = true;
    const double shove = std::min(lack * kCorrectedShare, row.parting) * row.mass.x;
    a.moved.linear -= j.normal * (shove * a.inverse_mass);
    a.moved.spin -= shove * j.a_arm * a.inverse_inertia;
    b.moved.linear += j.normal * (shove * b.inverse_mass);
    b.moved.spin += shove * j.b_arm * b.inverse_inertia;
    // Bodies that were put inside each other part at their own pace, which more sweeps would hurry.
    if (!row.is_deep) worst = std::max(worst, lack);
  }
  return worst;
}

/// A collision that came late in the step has so far only slowed its bodies. This finishes each one.
void CrowdSolver::sweep_rebounds() {
  std::ranges::transform(bodies, before_.begin(), &CrowdBody::vel);
  for (CrowdRow& row : rows) {
    if (row.rebound < 0 || !(row.total.x > 0)) continue;
    const Jacobian& j = row.jacobian;
    const double push = std::max(row.rebound - speed_along(j, bodies[j.a].vel, bodies[j.b].vel), 0.0) * row.mass.x;
    apply(row, {push, 0});
    row.total.x += push;
  }
  limit_energy(absorbed_);
}

/// One sweep leaves a crowd unsolved, so its impulses might add energy. If they would add more than `allowance`, this
/// scales their effect by the s at which s² cost / 2 - s work equals that, which keeps momentum. It returns s.
double CrowdSolver::limit_energy(double allowance) {
  double work = 0;
  double cost = 0;
  for (std::size_t i = 1; i < bodies.size(); ++i) {
    const CrowdBody& body = bodies[i];
    const Vec2 change = body.vel.linear - before_[i].linear;
    const double turn = body.vel.spin - before_[i].spin;
    const double mass = 1 / body.inverse_mass;
    const double inertia = body.inverse_inertia > 0 ? 1 / body.inverse_inertia : 0;
    work -= mass * dot(before_[i].linear, change) + inertia * before_[i].spin * turn;
    cost += mass * length_squared(change) + inertia * square(turn);
  }
  if (!(cost / 2 - work > allowance)) {
    absorbed_ += std::max(work - cost / 2, 0.0);
    return 1;
  }
  const double scale = clamp01((work + std::sqrt(square(work) + 2 * cost * allowance)) / cost);
  for (std::size_t i = 1; i < bodies.size(); ++i) {
    Velocity& vel = bodies[i].vel;
    vel = {mix(before_[i].linear, vel.linear, scale), mix(before_[i].spin, vel.spin, scale)};
  }
  return scale;
}

}  // namespace towline
