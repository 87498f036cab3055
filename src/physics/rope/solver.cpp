#include "physics/rope/solver.hpp"

#include <algorithm>

namespace towline {
namespace {

/// Keeps two cords between the same points, both at their stops, from making the system singular.
constexpr double kRegularisation = 1e-10;

/// Changing every row that is in the wrong state usually settles at once but can cycle. After this many rounds only
/// the first changes, which is Murty's rule.
constexpr std::size_t kBoldRounds = 4;

constexpr double kSwivelDampingRatio = 0.4;

double shared_give(const BodyPoint& one, Vec2 one_along, const BodyPoint& other, Vec2 other_along) {
  if (one.body != other.body) return 0;
  return one.inverse_mass * dot(one_along, other_along) +
         one.inverse_inertia * cross(one.arm, one_along) * cross(other.arm, other_along);
}

/// Damps the spin of `end` relative to the line, with a couple that the line's two ends balance.
void damp_swivel(Bodies& bodies, const RopeSpan& span, const BodyPoint& end, double h) {
  if (end.inverse_inertia == 0 || end.arm == Vec2{}) return;
  const double rate = 2 * kSwivelDampingRatio * std::sqrt(span.cord_tension * length(end.arm) * end.inverse_inertia);
  const Vec2 lever = left_of(span.along) / span.distance;
  const double slip = bodies.spin[end.body] - dot(span.b.vel(bodies) - span.a.vel(bodies), lever);
  const double a_turn = (&end == &span.a ? 1 : 0) + cross(span.a.arm, lever);
  const double b_turn = (&end == &span.b ? 1 : 0) - cross(span.b.arm, lever);
  const double give = (span.a.inverse_mass + span.b.inverse_mass) * length_squared(lever) +
                      span.a.inverse_inertia * square(a_turn) + span.b.inverse_inertia * square(b_turn);
  const double couple = slip / give * rate * h / (1 + rate * h);
  bodies.spin[end.body] -= couple * end.inverse_inertia;
  span.a.push(bodies, lever * -couple);
  span.b.push(bodies, lever * couple);
}

}  // namespace

void RopeSolver::pull(Bodies& bodies, std::span<RopeSpan> spans, double h) {
  rows_.clear();
  for (const RopeSpan& span : spans) rows_.push_back(make_row(bodies, span, h));
  couple(spans);

  // The most overloaded line parts first, which may save the others or doom them.
  for (;;) {
    settle(spans);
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

  const double share = affordable_share();
  for (RopeSpan& span : spans) {
    span.cord_tension *= share;
    const Vec2 impulse = span.along * (span.cord_tension * h);
    span.a.push(bodies, impulse);
    span.b.push(bodies, -impulse);
  }
}

/// With stretch C now and C' at the end of the step, the impulse is h k C' + c (C' - max(C, 0)). The damper acts only
/// on the part of the motion that stretches the line, so the force rises from zero as a slack line comes taut.
RopeSolver::Row RopeSolver::make_row(const Bodies& bodies, const RopeSpan& span, double h) {
  const Rope& rope = *span.rope;
  const Vec2 vel = unrotate(span.b.vel(bodies) - span.a.vel(bodies), span.along);
  // Moving sideways lengthens the line too. Without this term a whirling rig would spiral out.
  const double coasted = span.distance + square(vel.y * h) / (2 * std::max(span.distance, rope.length));

  const double k = (rope.material.stiffness - span.chain_stiffness) / rope.length;
  const double reduced_mass = 1 / (span.a.inverse_mass + span.b.inverse_mass);
  const double c = 2 * rope.material.damping * std::sqrt(rope.material.stiffness / rope.length * reduced_mass);
  const double stretch = std::max(span.distance - span.old_length, 0.0);
  Row row{.speed = vel.x,
          .free_speed = (c * stretch / (k * h + c) - (coasted - rope.length)) / h,
          .resistance = h * (k * h + c)};

  row.top_speed = (longest_span(rope) - coasted) / h;
  row.hauling = std::max(span.old_length - rope.length, 0.0) * (1 + rope.material.max_stretch) / h;
  row.stored = k * square(stretch) / 2;
  if (row.speed > row.free_speed) row.state = State::kSpring;
  return row;
}

void RopeSolver::couple(std::span<const RopeSpan> spans) {
  coupling_.clear();
  for (const RopeSpan& one : spans) {
    for (const RopeSpan& other : spans) {
      const auto give = [&](const BodyPoint& mine, const BodyPoint& theirs) {
        return shared_give(mine, one.along, theirs, other.along);
      };
      coupling_.push_back(give(one.a, other.a) + give(one.b, other.b) - give(one.a, other.b) - give(one.b, other.a));
    }
  }
}

void RopeSolver::settle(std::span<const RopeSpan> spans) {
  for (std::size_t round = 0; round < kBoldRounds + 4 * rows_.size(); ++round) {
    solve_active_rows();
    bool changed = false;
    for (std::size_t i = 0; i < rows_.size() && !(changed && round >= kBoldRounds); ++i) {
      const State wanted = spans[i].rope->intact ? wanted_state(i) : State::kSlack;
      changed = changed || wanted != rows_[i].state;
      rows_[i].state = wanted;
    }
    if (!changed) return;
  }
}

/// Gaussian elimination, which needs no pivoting because the system is positive definite.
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
    at(i, i) += at(i, i) * kRegularisation + (spring ? 1 / row.resistance : 0);
    at(i, n) = row.speed - (spring ? row.free_speed : row.top_speed);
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

/// The cords are solved along straight lines, which is wrong for ends that fly past each other within one substep, and
/// the error can feed itself. So they may never add more energy than their springs hold and their winches supply.
/// A share s of the impulses adds s² cost / 2 - s work.
double RopeSolver::affordable_share() const {
  double stored = 0;
  double work = 0;
  double cost = 0;
  for (const std::size_t i : active_) {
    const Row& row = rows_[i];
    stored += row.stored;
    work += row.impulse * (row.speed + 2 * row.hauling);
    for (const std::size_t j : active_) cost += row.impulse * coupling_[i * rows_.size() + j] * rows_[j].impulse;
  }
  if (cost <= 0 || cost / 2 - work <= stored) return 1;
  return clamp01((work + std::sqrt(square(work) + 2 * cost * stored)) / cost);
}

RopeSolver::State RopeSolver::wanted_state(std::size_t i) const {
  constexpr double kTolerance = 1e-9;  // m/s
  const Row& row = rows_[i];
  double speed = row.speed;
  for (const std::size_t j : active_) speed -= coupling_[i * rows_.size() + j] * rows_[j].impulse;
  const bool has_spring = row.top_speed > row.free_speed;
  switch (row.state) {
    case State::kSlack:
      if (speed <= std::min(row.free_speed, row.top_speed) + kTolerance) return State::kSlack;
      return has_spring ? State::kSpring : State::kStop;
    case State::kSpring:
      if (row.impulse < 0) return State::kSlack;
      return speed > row.top_speed + kTolerance ? State::kStop : State::kSpring;
    case State::kStop:
      break;
  }
  if (row.impulse >= std::max(row.resistance * (row.top_speed - row.free_speed), 0.0)) return State::kStop;
  return has_spring ? State::kSpring : State::kSlack;
}

void damp_swivels(Bodies& bodies, const RopeSpan& span, double h) {
  if (span.cord_tension <= 0 || span.distance < span.rope->length / 2) return;
  damp_swivel(bodies, span, span.a, h);
  damp_swivel(bodies, span, span.b, h);
}

}  // namespace towline
