// This is the one statement of the sums that a pilot does in every tick. The scalar code and the SIMD code both use it,
// so they give the same bits.
//
// Like physics/forces/field_laws.hpp, it has no include guard: simd.cpp includes it once for each instruction set, and
// names a namespace in TOWLINE_STEERING_LAWS_NAMESPACE.

#include "core/maths.hpp"
#include "core/series.hpp"
#include "sim/pilots/steering_batch.hpp"

#ifndef TOWLINE_STEERING_LAWS_NAMESPACE
#define TOWLINE_STEERING_LAWS_NAMESPACE scalar
#endif

namespace towline::TOWLINE_STEERING_LAWS_NAMESPACE {

/// `Lanes` gives the type `V`, which is a double or a vector of them, a `Pair` of those, and the operations that have
/// no operator. Both sides of a choice are worked out, so the side that is not chosen may be infinite or NaN.
template <class Lanes>
struct SteeringLaws {
  using V = typename Lanes::V;
  using Pair = typename Lanes::Pair;

  /// These are the fields of `FlightState` that say what a ship can do.
  struct Handling {
    V forward;
    V reverse;
    V strafe;
    V turn;
    V top_speed;
    V burden;
  };

  struct Axes {
    V thrust;
    V strafe;
    V turn;
  };

  struct Attack {
    Pair offset;  ///< The target is this far from the ship.
    Pair vel;
    Pair target_vel;
    V standoff;  ///< The ship fights from this distance.
    V reach;     ///< It keeps its nose on the target out to this distance.
    V hand;      ///< It circles to the left if this is 1, to the right if it is -1, and not at all if it is 0.
  };

  /// A body that may be in a ship's way. Its place and velocity are relative to the ship.
  struct Obstacle {
    Pair offset;
    Pair vel;
    V reach;  ///< The ship wants to keep this far from its centre.
  };

  static V all(double value) { return Lanes::broadcast(value); }
  static V dot(Pair a, Pair b) { return a.x * b.x + a.y * b.y; }
  static V size(Pair a) { return Lanes::root(dot(a, a)); }
  static Pair plus(Pair a, Pair b) { return {a.x + b.x, a.y + b.y}; }
  static Pair minus(Pair a, Pair b) { return {a.x - b.x, a.y - b.y}; }
  static Pair times(Pair a, V scale) { return {a.x * scale, a.y * scale}; }
  static Pair unrotate(Pair a, Pair axis) { return {dot(a, axis), axis.x * a.y - axis.y * a.x}; }

  template <class Mask>
  static Pair choose(Mask mask, Pair yes, Pair no) {
    return {Lanes::choose(mask, yes.x, no.x), Lanes::choose(mask, yes.y, no.y)};
  }

  static Pair unit(Pair a) {
    const V length = size(a);
    return choose(all(1e-12) < length, {a.x / length, a.y / length}, {all(1), all(0)});
  }

  static V braking(const Handling& ship, V share) {
    const V whole = ship.forward * share;
    return greater(whole - ship.burden, whole * all(kLeastBrakingShare)) * all(kApproachShare);
  }

  static V turning_time(V turn) {
    return Lanes::choose(all(0) < turn, lesser(all(kPi) / turn * all(kApproachShare), all(10)), all(0));
  }

  static Pair approach(const Handling& ship, Pair offset, V short_by, V share) {
    const V gap = size(offset) - short_by;
    // v t + v² / 2a = gap, with t the time to turn the engine round.
    const V slowing = braking(ship, share);
    const V lag = slowing * turning_time(ship.turn);
    const V settling = gap / all(kSettleTime);
    const V speed = lesser(lesser(Lanes::root(lag * lag + all(2) * slowing * gap) - lag, settling), ship.top_speed);
    return times(unit(offset), Lanes::choose(all(0) < gap, speed, settling));
  }

  /// Returns what `intercept_time` does, or `otherwise` if a shot cannot meet the target.
  static V meeting_time(Pair offset, Pair vel, V speed, V otherwise) {
    const V closing = dot(offset, vel) * all(-1);
    const V discriminant = closing * closing + (speed * speed - dot(vel, vel)) * dot(offset, offset);
    // The root of a negative discriminant is NaN, which fails the test.
    const V divisor = closing + Lanes::root(discriminant);
    return Lanes::choose(all(0) < divisor, dot(offset, offset) / divisor, otherwise);
  }

  /// Returns the change of velocity that an attacker wants.
  static Pair attack(const Handling& ship, const Attack& run) {
    const Pair closing = minus(plus(run.target_vel, approach(ship, run.offset, run.standoff, all(1))), run.vel);
    const V apart = size(run.offset);
    const V sideways = ship.top_speed * all(kCirclingSpeed) * run.hand / greater(apart, all(1));
    // Two ships that each matched the other's speed in full would run away together, so part of it is left out.
    const Pair circling =
        minus(times({run.offset.y * all(-1), run.offset.x}, sideways), times(run.target_vel, all(0.4)));
    return choose(apart < run.reach, choose(run.hand == all(0), closing, plus(closing, circling)), closing);
  }

  /// With `aims` 0, the ship turns its main engine to the change, unless the small thrusters will do.
  static Axes axes(const Handling& ship, Pair facing, Pair change, V aims, Pair face, double dt) {
    const Pair wanted = unrotate(change, facing);
    const V time = all(std::max(kThrustTime, 2 * dt));
    const V ahead = wanted.x / time;
    const V small = greater(lesser(ship.reverse, ship.strafe) * all(kSmallChangeTime), all(1));
    face = choose(aims == all(0), choose(small < size(change), change, facing), face);
    return {share_of(ahead, Lanes::choose(ahead < all(0), ship.reverse, ship.forward)),
            share_of(wanted.y / time, ship.strafe),
            share_of(angle_of(unrotate(face, facing)), ship.turn * all(std::max(kTurnTime, dt)))};
  }

  /// Returns a positive number if a body is closing at a harmful speed, and will pass within `reach`.
  static V collision_course(Pair offset, Pair vel, V reach) {
    const V closing = dot(offset, vel) * all(-1);
    const V miss = offset.x * vel.y - offset.y * vel.x;
    return lesser(lesser(closing, closing * closing - all(square(kHarmlessClosing)) * dot(offset, offset)),
                  reach * reach * dot(vel, vel) - miss * miss);
  }

  /// Returns how many seconds ahead a pilot must look to be able to step aside by `reach`.
  static V warning_time(const Handling& ship, V reach) {
    const V agility = greater(greater(ship.strafe, ship.forward / all(4)), all(1));
    return lesser(greater(all(0.4) + Lanes::root(all(2) * reach / agility), all(1)), all(5));
  }

  /// Returns the share of the warning time that is left before an obstacle is met. It is 1 for one that is no threat.
  static V time_left(const Handling& ship, const Obstacle& obstacle) {
    const auto [offset, vel, reach] = obstacle;
    const Pair travel = times(vel, warning_time(ship, reach));
    const V outside = dot(offset, offset) - reach * reach;
    const V miss = offset.x * travel.y - offset.y * travel.x;
    const V root = Lanes::root(reach * reach * dot(travel, travel) - miss * miss);
    const V share = Lanes::choose(all(0) < outside, outside / (root - dot(offset, travel)), all(0));
    return Lanes::choose(all(0) < collision_course(offset, vel, reach), lesser(all(1), share), all(1));
  }

  /// Bends the change of velocity that a pilot wants round an obstacle, for which `time_left` gave `share`.
  static Pair dodge(const Handling& ship, const Obstacle& obstacle, V share, Pair change) {
    // Dead ahead, both keep to the same hand, and so pass each other.
    const Pair course = unit(obstacle.vel);
    const Pair sideways{course.y * all(-1), course.x};
    const Pair away = times(sideways, Lanes::choose(all(0) < dot(obstacle.offset, sideways), all(-1), all(1)));
    // Whatever part of the wanted change points toward the obstacle is dropped.
    const Pair back = unit(times(obstacle.offset, all(-1)));
    const Pair harmless = minus(change, times(back, lesser(dot(change, back), all(0))));
    const V most = ship.forward * all(kThrustTime);
    const Pair kept = choose(most < size(harmless), times(harmless, most / size(harmless)), harmless);
    const Pair escape = times(plus(away, times(back, all(1) - share)), ship.forward);
    return choose(share < all(1), plus(times(kept, share / all(2)), escape), change);
  }

  /// Returns what is left of `aims`. A ship with weak side thrusters must turn its main engine to dodge.
  static V aims_in_dodge(const Handling& ship, V share, V aims) {
    return Lanes::choose(share < all(1), Lanes::choose(ship.strafe < ship.forward / all(3), all(0), aims), aims);
  }

 private:
  static constexpr double kTurnTime = 0.06;  ///< This is the time constant, in seconds, for closing a gap in heading.
  static constexpr double kSettleTime = 1;   ///< This is the same for the last of a gap in position.
  /// An approach counts on this share of the engine, which leaves the rest for correcting.
  static constexpr double kApproachShare = 0.6;
  /// However strong a field is, a pilot counts on this share of the engine, or it would never set out.
  static constexpr double kLeastBrakingShare = 0.1;
  /// For a change that the small thrusters can make in this many seconds, it is not worth turning.
  static constexpr double kSmallChangeTime = 0.4;
  /// An attacker circles at this share of its top speed.
  static constexpr double kCirclingSpeed = 0.35;
  static constexpr double kHarmlessClosing = 30;  // m/s

  static V greater(V a, V b) { return Lanes::choose(a < b, b, a); }
  static V lesser(V a, V b) { return Lanes::choose(b < a, b, a); }

  static V share_of(V demand, V most) {
    return Lanes::choose(all(0) < most, lesser(greater(demand / most, all(-1)), all(1)), all(0));
  }

  /// This has the operations of `angle_of` in core/maths.cpp, in the same order.
  static V angle_of(Pair v) {
    const V across = Lanes::magnitude(v.x);
    const V up = Lanes::magnitude(v.y);
    const V ratio = lesser(up, across) / greater(up, across);
    const auto is_steep = all(std::numbers::sqrt2 - 1) < ratio;
    const V x = Lanes::choose(is_steep, (ratio - all(1)) / (ratio + all(1)), ratio);
    const V series = x * Lanes::polynomial(kArctangent, x * x);
    V angle = Lanes::choose(is_steep, all(kPi / 4) + series, series);
    angle = Lanes::choose(up < across, angle, Lanes::choose(up == across, all(kPi / 4), all(kPi / 2) - angle));
    angle = Lanes::choose(v.x < all(0), all(kPi) - angle, angle);
    return Lanes::choose(across + up == all(0), all(0), Lanes::choose(v.y < all(0), angle * all(-1), angle));
  }
};

}  // namespace towline::TOWLINE_STEERING_LAWS_NAMESPACE

#undef TOWLINE_STEERING_LAWS_NAMESPACE
