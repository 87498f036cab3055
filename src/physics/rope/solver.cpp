#include "physics/rope/solver.hpp"

#include <algorithm>

#include "core/assert.hpp"

namespace towline {
namespace {

/// This regularisation keeps the system from being singular when two cords between the same points are both at their
/// limits.
constexpr double kRegularisation = 1e-10;

/// Block pivoting, which changes every row that is in the wrong state, usually converges at once but can cycle. After
/// this many rounds only the first wrong row changes, which is Murty's rule.
constexpr std::size_t kBlockPivotRounds = 4;

constexpr double kSwivelDampingRatio = 0.4;

/// Returns the change in one point's velocity along `one_along` for each unit of impulse on the other point along
/// `other_along`. Points on different bodies do not affect each other.
double coupling_term(const BodyPoint& one, Vec2 one_along, const BodyPoint& other, Vec2 other_along) {
  if (one.body != other.body) return 0;
  return one.inverse_mass * dot(one_along, other_along) +
         one.inverse_inertia * cross(one.arm, one_along) * cross(other.arm, other_along);
}

/// Damps the spin of `end` relative to the rope, with a couple that opposite impulses on the rope's two ends balance.
///
/// The constraint's velocity, `slip`, is the body's spin less the rope's rate of turn, (vb - va) · lever. Its inverse
/// effective mass sums the squared Jacobian terms of both bodies. The body swings on the tension T like a pendulum, at
/// ω = sqrt(T r / I), so a damping ratio ζ removes slip at the rate 2 ζ ω. The decay is implicit, so it never
/// overshoots.
void damp_swivel(Bodies& bodies, const RopeSpan& span, const BodyPoint& end, double h) {
  if (end.inverse_inertia == 0 || end.arm == Vec2{}) return;
  const double rate = 2 * kSwivelDampingRatio * std::sqrt(span.cord_tension * length(end.arm) * end.inverse_inertia);
  const Vec2 lever = left_of(span.along) / span.distance;
  const double slip = bodies.spin[end.body] - dot(span.b.vel(bodies) - span.a.vel(bodies), lever);
  const double a_turn = (&end == &span.a ? 1 : 0) + cross(span.a.arm, lever);
  const double b_turn = (&end == &span.b ? 1 : 0) - cross(span.b.arm, lever);
  const double inverse_effective_mass = (span.a.inverse_mass + span.b.inverse_mass) * length_squared(lever) +
                                        span.a.inverse_inertia * square(a_turn) +
                                        span.b.inverse_inertia * square(b_turn);
  const double angular_impulse = slip / inverse_effective_mass * rate * h / (1 + rate * h);
  bodies.spin[end.body] -= angular_impulse * end.inverse_inertia;
  span.a.apply_impulse(bodies, lever * -angular_impulse);
  span.b.apply_impulse(bodies, lever * angular_impulse);
}

}  // namespace

void RopeSolver::solve(Bodies& bodies, std::span<RopeSpan> spans, double h) {
  TOWLINE_ASSERT(h > 0);
  rows_.clear();
  for (const RopeSpan& span : spans) rows_.push_back(make_row(bodies, span, h));
  build_coupling(spans);
  TOWLINE_ASSERT(coupling_.size() == rows_.size() * rows_.size());

  // The most overloaded rope parts first. The system is then solved again, because the loads on the others have
  // changed.
  for (;;) {
    solve_complementarity(spans);
    RopeSpan* worst = nullptr;
    double worst_load = 1;
    for (std::size_t i = 0; i < spans.size(); ++i) {
      RopeSpan& span = spans[i];
      rows_[i].impulse = std::max(rows_[i].impulse, 0.0);
      span.cord_tension = rows_[i].impulse / h;
      const double load = (span.cord_tension + span.chain_tension) / span.rope->material.strength;
      if (span.rope->intact && load > worst_load) {
        worst = &span;
        worst_load = load;
      }
    }
    if (worst == nullptr) break;
    worst->rope->intact = false;
    rows_[static_cast<std::size_t>(worst - spans.data())].state = State::kSlack;
  }

  const double scale = energy_limit_scale();
  // These assertions let NaN pass, because extreme figures in a damaged save can produce it.
  TOWLINE_ASSERT(!(scale < 0 || scale > 1));
  for (RopeSpan& span : spans) {
    span.cord_tension *= scale;
    TOWLINE_ASSERT(!(span.cord_tension < 0));
    const Vec2 impulse = span.along * (span.cord_tension * h);
    span.a.apply_impulse(bodies, impulse);
    span.b.apply_impulse(bodies, -impulse);
  }
}

/// Builds a cord's constraint row.
///
/// With the stretch C now and C' at the end of the step, an implicit spring k and damper c give the impulse P = h k C'
/// + c (C' - max(C, 0)). The damper acts only on the part of the motion that stretches the rope, so the force rises
/// from zero as a slack rope comes taut.
///
/// If the ends separate at the speed u after the impulse, then C' = coasted - length + h u. Substituting gives P = h (h
/// k + c) (u - slack_speed). The length limit requires coasted + h u <= `max_span`, so u <= max_speed.
RopeSolver::Row RopeSolver::make_row(const Bodies& bodies, const RopeSpan& span, double h) {
  const Rope& rope = *span.rope;
  const Vec2 vel = unrotate(span.b.vel(bodies) - span.a.vel(bodies), span.along);
  // Moving sideways lengthens the rope too. Without this term a whirling rig would spiral out.
  const double coasted = span.distance + square(vel.y * h) / (2 * std::max(span.distance, rope.length));

  const double k = (rope.material.stiffness - span.chain_stiffness) / rope.length;
  const double reduced_mass = 1 / (span.a.inverse_mass + span.b.inverse_mass);
  const double c = 2 * rope.material.damping * std::sqrt(rope.material.stiffness / rope.length * reduced_mass);
  const double stretch = std::max(span.distance - span.old_length, 0.0);
  Row row{.speed = vel.x,
          .slack_speed = (c * stretch / (k * h + c) - (coasted - rope.length)) / h,
          .impulse_per_speed = h * (k * h + c)};

  row.max_speed = (max_span(rope) - coasted) / h;
  row.winch_speed = std::max(span.old_length - rope.length, 0.0) * (1 + rope.material.max_stretch) / h;
  row.spring_energy = k * square(stretch) / 2;
  if (row.speed > row.slack_speed) row.state = State::kSpring;
  return row;
}

/// Builds the inverse effective mass matrix K = J M⁻¹ Jᵀ, so that the impulses P change the speeds to u = speed - K P.
void RopeSolver::build_coupling(std::span<const RopeSpan> spans) {
  coupling_.clear();
  for (const RopeSpan& one : spans) {
    for (const RopeSpan& other : spans) {
      const auto term = [&](const BodyPoint& mine, const BodyPoint& theirs) {
        return coupling_term(mine, one.along, theirs, other.along);
      };
      coupling_.push_back(term(one.a, other.a) + term(one.b, other.b) - term(one.a, other.b) - term(one.b, other.a));
    }
  }
}

/// Solves the linear complementarity problem by pivoting: it solves for the rows' present states, corrects the states
/// that the result contradicts, and repeats.
void RopeSolver::solve_complementarity(std::span<const RopeSpan> spans) {
  for (std::size_t round = 0; round < kBlockPivotRounds + 4 * rows_.size(); ++round) {
    solve_active_rows();
    bool changed = false;
    for (std::size_t i = 0; i < rows_.size() && !(changed && round >= kBlockPivotRounds); ++i) {
      const State wanted = spans[i].rope->intact ? implied_state(i) : State::kSlack;
      changed = changed || wanted != rows_[i].state;
      rows_[i].state = wanted;
    }
    if (!changed) return;
  }
}

/// Solves for the impulses P of the rows that are not slack. Gaussian elimination needs no row exchanges, because the
/// system is positive definite. The two kinds of row are:
///
///     spring:  K P + P / impulse_per_speed = speed - slack_speed
///     limit:   K P = speed - max_speed
void RopeSolver::solve_active_rows() {
  active_.clear();
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    rows_[i].impulse = 0;
    if (rows_[i].state != State::kSlack) active_.push_back(i);
  }
  const std::size_t n = active_.size();
  system_.resize(n * (n + 1));
  const auto at = [&](std::size_t row, std::size_t column) -> double& { return system_[row * (n + 1) + column]; };
  for (std::size_t i = 0; i < n; ++i) {
    const Row& row = rows_[active_[i]];
    for (std::size_t j = 0; j < n; ++j) at(i, j) = coupling_[active_[i] * rows_.size() + active_[j]];
    const bool spring = row.state == State::kSpring;
    at(i, i) += at(i, i) * kRegularisation + (spring ? 1 / row.impulse_per_speed : 0);
    at(i, n) = row.speed - (spring ? row.slack_speed : row.max_speed);
  }
  for (std::size_t pivot = 0; pivot < n; ++pivot) {
    for (std::size_t i = pivot + 1; i < n; ++i) {
      if (at(i, pivot) == 0) continue;
      const double factor = at(i, pivot) / at(pivot, pivot);
      for (std::size_t j = pivot + 1; j <= n; ++j) at(i, j) -= factor * at(pivot, j);
    }
  }
  for (std::size_t i = n; i-- > 0;) {
    double rest = at(i, n);
    for (std::size_t j = i + 1; j < n; ++j) rest -= at(i, j) * rows_[active_[j]].impulse;
    rows_[active_[i]].impulse = rest / at(i, i);
  }
}

/// Returns the factor, from 0 to 1, by which the impulses must be scaled so as not to create energy.
///
/// The cords are solved along straight lines, which is wrong for ends that fly past each other within one substep, and
/// the error can feed itself. The cords may therefore never add more energy than their springs hold and their winches
/// supply. The impulses scaled by s add s² cost / 2 - s work, so the factor is the s at which that equals the springs'
/// energy.
double RopeSolver::energy_limit_scale() const {
  double spring_energy = 0;
  double work = 0;
  double cost = 0;
  for (const std::size_t i : active_) {
    const Row& row = rows_[i];
    spring_energy += row.spring_energy;
    work += row.impulse * (row.speed + 2 * row.winch_speed);
    for (const std::size_t j : active_) cost += row.impulse * coupling_[i * rows_.size() + j] * rows_[j].impulse;
  }
  if (cost <= 0 || cost / 2 - work <= spring_energy) return 1;
  return clamp01((work + std::sqrt(square(work) + 2 * cost * spring_energy)) / cost);
}

/// Returns the state that the last solution implies for row `i`.
RopeSolver::State RopeSolver::implied_state(std::size_t i) const {
  constexpr double kTolerance = 1e-9;  // m/s
  const Row& row = rows_[i];
  double speed = row.speed;
  for (const std::size_t j : active_) speed -= coupling_[i * rows_.size() + j] * rows_[j].impulse;
  const bool has_spring = row.max_speed > row.slack_speed;
  switch (row.state) {
    case State::kSlack:
      if (speed <= std::min(row.slack_speed, row.max_speed) + kTolerance) return State::kSlack;
      return has_spring ? State::kSpring : State::kLimit;
    case State::kSpring:
      if (row.impulse < 0) return State::kSlack;
      return speed > row.max_speed + kTolerance ? State::kLimit : State::kSpring;
    case State::kLimit:
      break;
  }
  if (row.impulse >= std::max(row.impulse_per_speed * (row.max_speed - row.slack_speed), 0.0)) return State::kLimit;
  return has_spring ? State::kSpring : State::kSlack;
}

void damp_swivels(Bodies& bodies, const RopeSpan& span, double h) {
  if (span.cord_tension <= 0 || span.distance < span.rope->length / 2) return;
  damp_swivel(bodies, span, span.a, h);
  damp_swivel(bodies, span, span.b, h);
}

}  // namespace towline
