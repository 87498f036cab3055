#include "physics/rope/cord.hpp"

#include <algorithm>

#include "physics/rope/path.hpp"
#include "physics/solver/capstan.hpp"

namespace towline {
namespace {

constexpr double kSwivelDampingRatio = 0.4;

/// A bend grips no harder than e to this power, which already holds any load with a tail that weighs nothing.
constexpr double kMostGripExponent = 12;

/// A leg stands for at least this fraction of its rope.
constexpr double kLeastFraction = 1e-6;

/// In a problem of positions a cord is a spring with this compliance, relative to its bodies' inverse mass.
constexpr double kLengthCompliance = 1e-7;

BodyIndex body_before(const Rope& rope, std::size_t span) {
  return span == 0 ? rope.a.body : rope.wraps[span - 1].body;
}

BodyIndex body_after(const Rope& rope, std::size_t span) {
  return span == rope.wraps.size() ? rope.b.body : rope.wraps[span].body;
}

/// Returns the inverse of the mass that bounces on the rope, leaving out the bodies' spins.
double bouncing_inverse_mass(std::span<const Leg> legs) {
  double total = legs.front().from.inverse_mass + legs.back().to.inverse_mass;
  for (std::size_t i = 1; i < legs.size(); ++i)
    total += legs[i].from.inverse_mass * length_squared(legs[i].along - legs[i - 1].along);
  return total;
}

/// Builds the cord's law. `swing` is the speed at which the path lengthens because its legs move sideways.
///
/// With the stretch C now and C' at the end of the step, an implicit spring k and damper c give the impulse P = h k C'
/// + c (C' - max(C, 0)). The damper acts only on the part of the motion that stretches the rope, so the force rises
/// from zero as a slack rope comes taut.
///
/// If the path lengthens at the speed u after the impulse, then C' = coasted - length + h u. Substituting gives P = h
/// (h k + c) (u - slack_speed). The length limit requires coasted + h u <= `max_span`. The row's speed is -u.
Law cord_law(const RopeStep& step, std::span<const Leg> legs, double swing, double h) {
  const Rope& rope = *step.rope;
  const double coasted = step.distance + swing * h;
  const double k = (rope.material.stiffness - step.chain_stiffness) / rope.length;
  const double inverse_mass = bouncing_inverse_mass(legs);
  const double c = inverse_mass > 0
                       ? 2 * rope.material.damping * std::sqrt(rope.material.stiffness / rope.length / inverse_mass)
                       : 0;
  const double stretch = std::max(step.distance - step.old_length, 0.0);
  const double slack_speed = (c * stretch / (k * h + c) - (coasted - rope.length)) / h;
  const double hauled = std::max(step.old_length - rope.length, 0.0) * (1 + rope.material.max_stretch);
  // A path that is already too long is left to the correction of positions, which adds no energy.
  const double limit = std::max(max_span(rope), step.distance - hauled);
  return {.target = (coasted - limit) / h,
          .spring_target = -slack_speed,
          .compliance = 1 / (h * (k * h + c)),
          .spring_energy = k * square(stretch) / 2,
          .driven_speed = 2 * hauled / h};
}

Strand strand_of(const Bodies& bodies, const RopeStep& step, std::span<const Leg> legs, std::size_t i,
                 const Solver& solver) {
  const double end = i + 1 < legs.size() ? legs[i + 1].start : step.distance;
  return {.jacobian = solver.jacobian(bodies, legs[i].from, legs[i].to, -legs[i].along),
          .fraction = std::max((end - legs[i].start) / std::max(step.distance, kLeastFraction), kLeastFraction)};
}

/// Damps the spin of `end` relative to a leg, with a couple that opposite impulses on the leg's two ends balance.
///
/// The constraint's velocity, `slip`, is the body's spin less the leg's rate of turn, (vb - va) · lever. Its inverse
/// effective mass sums the squared Jacobian terms of both bodies. The body swings on the tension T like a pendulum, at
/// ω = sqrt(T r / I), so a damping ratio ζ removes slip at the rate 2 ζ ω. The decay is implicit, so it never
/// overshoots.
void damp_swivel(Bodies& bodies, const Leg& leg, const BodyPoint& end, double tension, double h) {
  if (end.inverse_inertia == 0 || end.arm == Vec2{} || leg.length == 0) return;
  const double rate = 2 * kSwivelDampingRatio * std::sqrt(tension * length(end.arm) * end.inverse_inertia);
  const Vec2 lever = left_of(leg.along) / leg.length;
  const double slip = bodies.spin[end.body] - dot(leg.to.vel(bodies) - leg.from.vel(bodies), lever);
  const double from_turn = (&end == &leg.from ? 1 : 0) + cross(leg.from.arm, lever);
  const double to_turn = (&end == &leg.to ? 1 : 0) - cross(leg.to.arm, lever);
  const double inverse_effective_mass = (leg.from.inverse_mass + leg.to.inverse_mass) * length_squared(lever) +
                                        leg.from.inverse_inertia * square(from_turn) +
                                        leg.to.inverse_inertia * square(to_turn);
  const double angular_impulse = slip / inverse_effective_mass * rate * h / (1 + rate * h);
  bodies.spin[end.body] -= angular_impulse * end.inverse_inertia;
  leg.from.apply_impulse(bodies, lever * -angular_impulse);
  leg.to.apply_impulse(bodies, lever * angular_impulse);
}

}  // namespace

void measure_cord(const Bodies& bodies, RopeStep& step, std::vector<Leg>& legs) {
  const Rope& rope = *step.rope;
  step.a = end_point(bodies, rope.a);
  step.b = end_point(bodies, rope.b);
  if (rope.wraps.empty()) {
    const Span span = span_between({step.a.pos}, {step.b.pos});
    legs.push_back({step.a, step.b, span.along, span.length});
    step.along = span.along;
    step.distance = span.length;
    return;
  }
  const std::size_t first = legs.size();
  const auto point_on = [&](BodyIndex i, Vec2 pos) { return body_point(bodies, i, pos - bodies.pos[i]); };
  step.distance = 0;
  double bend = 0;
  double bend_start = 0;
  for (std::size_t k = 0; k <= rope.wraps.size(); ++k) {
    const Span span = span_of(step.a.pos, rope.wraps, step.b.pos, k);
    const BodyIndex from = body_before(rope, k);
    const BodyIndex to = body_after(rope, k);
    if (from != to) {
      const double grip = bend > 0 ? exponential(std::min(bodies.friction[from] * bend, kMostGripExponent)) : 1;
      legs.push_back({point_on(from, span.from), point_on(to, span.to), span.along, span.length, k,
                      (bend_start + step.distance) / 2, grip});
      bend = 0;
      bend_start = step.distance + span.length;
    }
    step.distance += span.length;
    if (k == rope.wraps.size()) break;
    step.distance += rope.wraps[k].radius * rope.wraps[k].angle;
    bend += rope.wraps[k].angle;
  }
  step.along = legs[first].along;
}

double lengthening(const Bodies& bodies, std::span<const Leg> legs) {
  double speed = 0;
  for (const Leg& leg : legs) speed += dot(leg.to.vel(bodies) - leg.from.vel(bodies), leg.along);
  return speed;
}

std::size_t add_cord_row(const Bodies& bodies, const RopeStep& step, std::span<const Leg> legs, double h,
                         std::vector<Strand>& strands, Solver& solver) {
  const Rope& rope = *step.rope;
  const double spare = std::max(rope.length - step.distance, 0.0);
  strands.clear();
  double swing = 0;
  for (std::size_t i = 0; i < legs.size(); ++i) {
    const Leg& leg = legs[i];
    const Vec2 vel = unrotate(leg.to.vel(bodies) - leg.from.vel(bodies), leg.along);
    Strand& strand = strands.emplace_back(strand_of(bodies, step, legs, i, solver));
    strand.speed = -vel.x;
    // Moving sideways lengthens a leg too. Without this term a whirling rig would spiral out.
    strand.demand = vel.y != 0 ? square(vel.y) * h / (2 * std::max(leg.length + spare, std::abs(vel.y) * h / 2)) : 0;
    strand.grip = leg.grip;
    strand.share = leg.span == 0 ? rope.winch_tension : rope.wraps[leg.span - 1].tension;
    swing += strand.demand;
  }
  strands[0].demand += (step.old_length - rope.length) / h;
  return solver.add(cord_law(step, legs, swing, h), strands);
}

void add_length_row(const Bodies& bodies, const RopeStep& step, std::span<const Leg> legs, std::vector<Strand>& strands,
                    Solver& solver) {
  const double inverse_mass = bouncing_inverse_mass(legs);
  if (inverse_mass == 0) return;
  strands.clear();
  for (std::size_t i = 0; i < legs.size(); ++i) strands.push_back(strand_of(bodies, step, legs, i, solver));
  solver.add({.spring_target = step.distance - max_span(*step.rope), .compliance = kLengthCompliance * inverse_mass},
             strands);
}

double leg_impulse(const Solver& solver, const Row& row, std::size_t leg) {
  return row.strand_count > 0 ? row.impulse * solver.strands(row)[leg].share : row.impulse;
}

void record_tensions(const Solver& solver, const Row& row, const RopeStep& step, std::span<const Leg> legs, double h) {
  Rope& rope = *step.rope;
  rope.winch_tension = leg_impulse(solver, row, 0) / h + step.chain_tension;
  // The wraps between two legs are on one body, and make up one bend. Those after the last leg are on the load.
  for (std::size_t i = 0; i < legs.size(); ++i) {
    const bool last = i + 1 == legs.size();
    const double tension = leg_impulse(solver, row, last ? i : i + 1) / h;
    const double slip = last || row.impulse == 0 ? 0 : slip_at(solver.bodies(), solver.strands(row), i + 1);
    for (std::size_t k = legs[i].span; k < (last ? rope.wraps.size() : legs[i + 1].span); ++k) {
      rope.wraps[k].tension = tension;
      rope.wraps[k].slip = slip;
    }
  }
}

void damp_swivels(Bodies& bodies, const RopeStep& step, std::span<const Leg> legs, double h) {
  const Rope& rope = *step.rope;
  if (step.cord_tension <= 0 || step.distance < rope.length / 2) return;
  damp_swivel(bodies, legs.front(), legs.front().from, rope.winch_tension, h);
  // A rope that is wound on its load turns it as a drum, and nothing swivels.
  if (legs.back().span != rope.wraps.size()) return;
  damp_swivel(bodies, legs.back(), legs.back().to, rope.wraps.empty() ? step.cord_tension : rope.wraps.back().tension,
              h);
}

}  // namespace towline
