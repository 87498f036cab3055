// This is the one statement of the forces of wells and currents. The scalar code and the SIMD code both use it, so they
// give the same bits.
//
// A function can use an instruction set only if it is defined where that set is switched on. This header therefore has
// no include guard: simd.cpp includes it once for each set, and names a namespace in TOWLINE_FIELD_LAWS_NAMESPACE.

#include "core/force_fields.hpp"

#ifndef TOWLINE_FIELD_LAWS_NAMESPACE
#define TOWLINE_FIELD_LAWS_NAMESPACE scalar
#endif

namespace towline::TOWLINE_FIELD_LAWS_NAMESPACE {

/// `Lanes` gives the type `V`, which is a double or a vector of them, a `Pair` of those, and the four operations that
/// have no operator. A field that reaches no lane is skipped, which changes no bits because it would have added zero.
template <class Lanes>
struct FieldLaws {
  using V = typename Lanes::V;
  using Pair = typename Lanes::Pair;

  /// One RK4 step may make this much velocity error, in m/s. It is small because every step in a well makes some.
  static constexpr double kTolerance = 1e-7;

  /// Returns the acceleration of a thing at `pos` that moves at `vel`.
  static Pair acceleration(const ForceFields& fields, Pair pos, Pair vel) {
    Pair total = drag_of_currents(fields, pos, vel);
    for (const Well& well : fields.wells) {
      const Pair inward = offset_to(well.pos, pos);
      const V squared = dot(inward, inward);
      if (well.reach != 0 && !Lanes::any(squared < all(well.reach * well.reach))) continue;
      const V r = Lanes::root(squared);
      V scale = pull_per_metre(well, r);
      if (well.reach != 0) scale = Lanes::choose(squared < all(well.reach * well.reach), scale * fade(well, r), all(0));
      total = {total.x + inward.x * scale, total.y + inward.y * scale};
    }
    return total;
  }

  /// Returns the substeps a second that the stiffest place within a tick's travel needs.
  static V substep_rate(const ForceFields& fields, Pair pos, Pair vel) {
    const V travel = size(vel) * all(kLongestTick);
    V frequency_squared = all(0);
    for (const Well& well : fields.wells) {
      const V nearest = size(offset_to(well.pos, pos)) - travel;
      frequency_squared = frequency_squared + within_reach(well, nearest, pull_per_metre(well, nearest));
    }
    V drag = all(0);
    for (const Current& current : fields.currents) {
      const V nearest = size(offset_to_axis(current, pos)) - travel;
      drag = drag + Lanes::choose(nearest < all(current.radius), all(current.drag), all(0));
    }
    return greater(Lanes::root(frequency_squared) / all(kMaxOrbitPerStep),
                   lesser(drag, all(Current::kDrag.high)) / all(kMaxDragPerStep));
  }

  /// Estimates the velocity error, in m/s, that the fields caused in an RK4 step of length `h`.
  static V step_error(const ForceFields& fields, Pair from, Pair travel, Pair before, Pair after, V h) {
    // The path and the stages all lie within `margin` of the straight line between the step's ends.
    const V margin = size({after.x - before.x, after.y - before.y}) * h / all(2);
    const V stride = size(travel) + margin;
    V error = all(0);
    for (const Well& well : fields.wells)
      error = error + well_error(well, distances(offset_to(well.pos, from), travel, margin), stride);
    for (const Current& current : fields.currents) {
      // The force jumps at the edge, and the step may give the whole jump to the wrong side.
      const V jump =
          all(current.drag) * greater(size(offset_to(current.vel, before)), size(offset_to(current.vel, after)));
      const Pair inward = offset_to_axis(current, from);
      const Distances span = current.span == Vec2{} ? distances(inward, travel, margin)
                                                    : Distances{size(inward) - stride, size(inward) + stride};
      error = error + if_overlapping(span, current.radius, current.radius, jump);
    }
    return error * h;
  }

 private:
  static constexpr double kLongestTick = 0.1;       // s
  static constexpr double kMaxOrbitPerStep = 0.02;  // rad
  static constexpr double kMaxDragPerStep = 0.05;

  /// Bounds a step's distance from the centre of a field.
  struct Distances {
    V least;
    V most;
  };

  static V all(double value) { return Lanes::broadcast(value); }
  static V greater(V a, V b) { return Lanes::choose(a < b, b, a); }
  static V lesser(V a, V b) { return Lanes::choose(b < a, b, a); }
  static V dot(Pair a, Pair b) { return a.x * b.x + a.y * b.y; }
  static V size(Pair a) { return Lanes::root(dot(a, a)); }
  static Pair offset_to(Vec2 to, Pair from) { return {all(to.x) - from.x, all(to.y) - from.y}; }

  static Pair offset_to_axis(const Current& current, Pair from) {
    const Pair inward = offset_to(current.pos, from);
    if (current.span == Vec2{}) return inward;
    const Pair span{all(current.span.x), all(current.span.y)};
    const V share =
        lesser(greater((all(0) - dot(inward, span)) / greater(dot(span, span), all(1e-200)), all(0)), all(1));
    return {inward.x + span.x * share, inward.y + span.y * share};
  }

  /// Returns the pull over the distance `r`, before any fading. That is g R² / r³ outside the radius R, and g / R
  /// inside it. It is also the square of the angular speed of a circular orbit there.
  static V pull_per_metre(const Well& well, V r) {
    const V outer = greater(r, all(well.radius));
    return all(well.gravity * well.radius * well.radius) / (outer * outer * outer);
  }

  /// Falls from 1 to 0 as 10 t³ - 15 t⁴ + 6 t⁵, whose slope and curvature are zero at both ends.
  static V fade(const Well& well, V r) {
    const V t = lesser(greater((all(well.reach) - r) / all(well.fade_width()), all(0)), all(1));
    return t * t * t * (all(10) + t * (t * all(6) - all(15)));
  }

  static V within_reach(const Well& well, V r, V value) {
    return well.reach == 0 ? value : Lanes::choose(r < all(well.reach), value, all(0));
  }

  /// Currents that overlap add up, as far as the greatest drag that one may have. The shortest substep is stable there.
  static Pair drag_of_currents(const ForceFields& fields, Pair pos, Pair vel) {
    Pair total{all(0), all(0)};
    if (fields.currents.empty()) return total;
    V total_drag = all(0);
    for (const Current& current : fields.currents) {
      const Pair inward = offset_to_axis(current, pos);
      const V drag =
          Lanes::choose(dot(inward, inward) < all(current.radius * current.radius), all(current.drag), all(0));
      const Pair slip = offset_to(current.vel, vel);
      total = {total.x + slip.x * drag, total.y + slip.y * drag};
      total_drag = total_drag + drag;
    }
    const V scale = all(Current::kDrag.high) / greater(total_drag, all(Current::kDrag.high));
    return {total.x * scale, total.y * scale};
  }

  /// `inward` runs from the start of the step to the centre.
  static Distances distances(Pair inward, Pair travel, V margin) {
    const V fraction = lesser(greater(dot(inward, travel), all(0)) / greater(dot(travel, travel), all(1e-200)), all(1));
    const V least = size({inward.x - travel.x * fraction, inward.y - travel.y * fraction});
    return {least - margin, greater(size(inward), size({inward.x - travel.x, inward.y - travel.y})) + margin};
  }

  /// Returns `value` where a step may touch the ring from `inner` to `outer`, and otherwise 0.
  static V if_overlapping(const Distances& span, double inner, double outer, V value) {
    return Lanes::choose(all(outer) < span.least, all(0), Lanes::choose(span.most < all(inner), all(0), value));
  }

  /// Estimates the error in the mean pull over a step of length `stride`. RK4 takes that mean by Simpson's rule.
  static V well_error(const Well& well, const Distances& span, V stride) {
    const V r = greater(span.least, all(well.radius));
    const V pull = within_reach(well, span.least, pull_per_metre(well, r) * r);
    // Outside, the rule errs by stride⁴ / 2880 times the fourth derivative, which is 120 / r⁴ times the pull. Inside,
    // the pull is linear and the rule is exact.
    const V ratio = lesser(stride / r, all(1));
    V share = Lanes::choose(span.most < all(well.radius), all(0), ratio * ratio * ratio * ratio / all(24));
    // At the surface the slope of the pull jumps by 3 g / R.
    const V depth = lesser((span.most - span.least) / all(well.radius), all(1));
    share = share + if_overlapping(span, well.radius, well.radius, depth / all(4));
    if (well.reach != 0) {
      // The third derivative of the fade jumps at each of its ends.
      const V part = lesser(stride / all(well.fade_width()), all(1));
      share = share + if_overlapping(span, well.fade_start(), well.reach, part * part * part / all(4));
    }
    return pull * share;
  }
};

}  // namespace towline::TOWLINE_FIELD_LAWS_NAMESPACE

#undef TOWLINE_FIELD_LAWS_NAMESPACE
