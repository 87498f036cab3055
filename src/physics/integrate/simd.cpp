// Highway compiles this file once for each instruction set.
//
// Every formula here is the one in drive.hpp, integrators.cpp or flight.cpp, with its operations in the same order, and
// a test holds the two to the same bits. None may use a fused or an approximate operation. The forces of wells and
// currents are not repeated here, but come from field_laws.hpp.

// clang-format off
#include "physics/integrate/simd.hpp"

#include <fmt/format.h>

#include "core/assert.hpp"
#include "core/diagnostics.hpp"
#include "core/maths.hpp"
#include "core/series.hpp"
#include "core/strings.hpp"
#include "physics/integrate/flight.hpp"
#include "physics/integrate/integrators.hpp"

// The vectors of these targets have no fixed size, so they cannot be members of a struct.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/integrate/simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
#include "physics/integrate/simd_lanes.hpp"
#define TOWLINE_FIELD_LAWS_NAMESPACE HWY_NAMESPACE
#include "physics/forces/field_laws.hpp"

namespace towline::HWY_NAMESPACE {
namespace {

/// Holds the SIMD kernels, which put one body in each lane. `D` is Highway's tag for a vector of doubles.
template <class D>
struct Flight {
  using V = hn::Vec<D>;
  using Mask = hn::Mask<D>;
  using Integers = hn::Rebind<std::int32_t, D>;

  using Lanes = SimdLanes<D>;
  using Pair = typename Lanes::Pair;

  /// Holds the SIMD form of `Drive`, with the thrusters' acceleration in the ship's frame already worked out.
  struct Engines {
    Pair thruster_accel;
    V vmax;
    V stabilization;
  };

  static HWY_INLINE V broadcast(double value) { return Lanes::broadcast(value); }
  static HWY_INLINE V load(const std::vector<double>& column, BodyIndex i) { return hn::LoadU(D(), &column[i]); }
  static HWY_INLINE Pair load(const Vec2Column& column, BodyIndex i) { return {load(column.x, i), load(column.y, i)}; }

  template <class Byte>
  static HWY_INLINE Mask equals(const Byte* bytes, Byte value) {
    const auto narrow = hn::LoadU(hn::Rebind<std::uint8_t, D>(), reinterpret_cast<const std::uint8_t*>(bytes));
    return hn::PromoteTo(D(), hn::PromoteTo(Integers(), narrow)) == broadcast(static_cast<int>(value));
  }

  static HWY_INLINE void store(Mask mask, V value, std::vector<double>& column, BodyIndex i) {
    hn::StoreU(hn::IfThenElse(mask, value, load(column, i)), D(), &column[i]);
  }

  static HWY_INLINE Pair add(Pair a, Pair b) { return {a.x + b.x, a.y + b.y}; }
  static HWY_INLINE Pair times(Pair a, V scale) { return {a.x * scale, a.y * scale}; }
  static HWY_INLINE V dot(Pair a, Pair b) { return a.x * b.x + a.y * b.y; }
  static HWY_INLINE Pair rotate(Pair a, Pair axis) {
    return {a.x * axis.x - a.y * axis.y, a.x * axis.y + a.y * axis.x};
  }
  static HWY_INLINE Pair select(Mask mask, Pair yes, Pair no) {
    return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y)};
  }

  static HWY_INLINE Pair acceleration(const Engines& engines, Pair facing, Pair vel) {
    const V speed = hn::Sqrt(dot(vel, vel));
    const Mask slowed = hn::And(engines.stabilization > broadcast(0), speed > engines.vmax);
    const Pair drag = times(vel, hn::Neg(engines.stabilization) * (speed - engines.vmax) / speed);
    return add(rotate(engines.thruster_accel, facing), select(slowed, drag, {broadcast(0), broadcast(0)}));
  }

  /// Mirrors `needs_halving` in integrators.cpp. `jerk` is the thrust times the rate of turn.
  static HWY_INLINE Mask needs_halving(const Engines& engines, V jerk, Pair before, Pair after, V h) {
    const V fastest = hn::Sqrt(hn::Max(dot(before, before), dot(after, after)));
    const Pair change{after.x - before.x, after.y - before.y};
    const V changed = dot(change, change);
    const V deviation = (jerk + engines.stabilization * hn::Sqrt(changed) / h) * h * h / broadcast(8);
    const Mask above = hn::And(engines.stabilization > broadcast(0), fastest + deviation > engines.vmax);
    if (hn::AllFalse(D(), above)) return above;

    const V fraction = hn::Min(hn::Max(hn::Neg(dot(before, change)) / changed, broadcast(0)), broadcast(1));
    const Pair nearest = add(before, times(change, hn::IfThenElseZero(changed > broadcast(0), fraction)));
    const V slowest = hn::Sqrt(dot(nearest, nearest));
    const V damping = engines.stabilization * h;
    const V across_kink = hn::Min(fastest + deviation - engines.vmax, engines.vmax - (slowest - deviation));
    const V least = hn::Max(slowest, engines.vmax) + broadcast(kStepTolerance);
    const V swing_squared = hn::Min(changed / (least * least), broadcast(4));
    return hn::And(above, hn::Or(damping * across_kink / broadcast(3) > broadcast(kStepTolerance),
                                 damping * engines.vmax * (swing_squared * swing_squared) / broadcast(100) >
                                     broadcast(kStepTolerance)));
  }

  /// Selects the bodies that may need more than one substep. The test avoids square roots, so it also selects some that
  /// need only one. The scalar `fly` gives those the same result.
  static HWY_INLINE Mask may_need_substeps(const Engines& engines, V thrust, V spin, Pair vel, double dt) {
    const double half_distance = kMaxStepDistance / 2;
    const Mask fast =
        hn::Or(dot(vel, vel) > broadcast(square(half_distance / dt)), thrust > broadcast(half_distance / square(dt)));
    return hn::Or(hn::Or(fast, engines.stabilization > broadcast(kMaxDampingPerStep / dt)),
                  thrust * spin * spin * spin > broadcast(kMaxTurningError / square(square(dt))));
  }

  /// Holds one SIMD vector of bodies, part of the way through a step.
  struct Step {
    Engines engines;
    Pair vel;
    Pair facing;
    Pair half_turn;
    std::array<Pair, 4> stages;  ///< Each RK4 stage gives one acceleration.
    V spin;
    V thrust;
    Mask eligible;
    Mask rk4;
    BodyIndex i;
  };

  /// Moves a whole vector of bodies that no force acts on, as in a field of rocks, and returns whether they were such.
  static HWY_INLINE bool coast(Bodies& bodies, const std::uint8_t* wanted, BodyIndex i, double dt) {
    Mask eligible = hn::And(equals(&bodies.assist[i], Assist::kOff), equals(&bodies.integrator[i], Integrator::kEuler));
    if (!hn::AllTrue(D(), eligible)) return false;
    const V zero = broadcast(0);
    const Pair input = load(bodies.input, i);
    const Pair vel = add(load(bodies.vel, i), {zero, zero});
    eligible = hn::And(hn::And(equals<std::uint8_t>(wanted + i, 1), equals<std::uint8_t>(&bodies.arriving[i], 0)),
                       hn::And(equals<std::uint8_t>(&bodies.fixed[i], 0), hn::And(input.x == zero, input.y == zero)));
    eligible = hn::AndNot(may_need_substeps({{zero, zero}, zero, zero}, zero, zero, vel, dt), eligible);
    if (!hn::AllTrue(D(), eligible)) return false;
    store_step(eligible, times(vel, broadcast(dt)), vel, bodies, i, dt);
    return true;
  }

  /// Loads the bodies from `i` on into `step`, and returns whether SIMD code can move any of them.
  static HWY_INLINE bool begin(Step& step, const Bodies& bodies, const std::uint8_t* wanted, BodyIndex i, double dt) {
    const Mask stabilized = equals(&bodies.assist[i], Assist::kStabilized);
    Mask eligible = hn::And(hn::And(equals<std::uint8_t>(wanted + i, 1), equals<std::uint8_t>(&bodies.arriving[i], 0)),
                            hn::Or(stabilized, equals(&bodies.assist[i], Assist::kOff)));
    eligible = hn::And(eligible, equals<std::uint8_t>(&bodies.fixed[i], 0));
    if (hn::AllFalse(D(), eligible)) return false;

    const V mass = load(bodies.mass, i);
    const V forward = load(bodies.forward_thrust, i) / mass;
    const V reverse = load(bodies.reverse_thrust, i) / mass;
    const V strafe = load(bodies.strafe_thrust, i) / mass;
    const Pair input = load(bodies.input, i);
    const Mask idle = hn::And(input.x == broadcast(0), input.y == broadcast(0));
    step.i = i;
    step.engines = {{input.x * hn::IfThenElse(input.x >= broadcast(0), forward, reverse), input.y * strafe},
                    load(bodies.vmax, i),
                    hn::IfThenElseZero(stabilized, load(bodies.stabilization, i))};
    step.spin = hn::IfThenZeroElse(idle, load(bodies.spin, i));
    step.thrust = hn::Max(forward, reverse) + strafe;
    step.vel = load(bodies.vel, i);
    step.facing = Lanes::direction(hn::IfThenZeroElse(idle, load(bodies.heading, i)));
    step.eligible = hn::AndNot(
        may_need_substeps(step.engines, hn::IfThenZeroElse(idle, step.thrust), hn::Abs(step.spin), step.vel, dt),
        eligible);
    step.rk4 = hn::And(step.eligible, equals(&bodies.integrator[i], Integrator::kRk4));
    return true;
  }

  /// Leaves to the scalar code the bodies for which the fields need substeps.
  static void exclude_stiff(std::span<Step> steps, const Bodies& bodies, const ForceFields& fields, double dt) {
    for (Step& step : steps) {
      const V rate = FieldLaws<Lanes>::substep_rate(fields, load(bodies.pos, step.i), step.vel);
      step.eligible = hn::AndNot(rate * broadcast(dt) > broadcast(1), step.eligible);
      step.rk4 = hn::And(step.rk4, step.eligible);
    }
  }

  /// Returns the velocity at which an RK4 stage is evaluated.
  static HWY_INLINE Pair stage_velocity(const Step& step, std::size_t stage, double dt) {
    return stage == 0 ? step.vel : add(step.vel, times(step.stages[stage - 1], broadcast(stage == 3 ? dt : dt / 2)));
  }

  /// Adds the fields' acceleration to a stage. Each stage's position follows from the velocity of the one before.
  static void add_fields(std::span<Step> steps, std::size_t stage, const Bodies& bodies, const ForceFields& fields,
                         double dt) {
    for (Step& step : steps) {
      Pair pos = load(bodies.pos, step.i);
      if (stage > 0) pos = add(pos, times(stage_velocity(step, stage - 1, dt), broadcast(stage == 3 ? dt : dt / 2)));
      step.stages[stage] =
          add(step.stages[stage], FieldLaws<Lanes>::acceleration(fields, pos, stage_velocity(step, stage, dt)));
    }
  }

  static HWY_INLINE void take_rk4_stages(std::span<Step> steps, const Bodies& bodies, const ForceFields& fields,
                                         double dt) {
    for (Step& step : steps)
      step.half_turn = Lanes::direction(hn::IfThenZeroElse(step.spin == broadcast(0), step.spin * broadcast(dt / 2)));
    for (std::size_t stage = 1; stage < 4; ++stage) {
      const V ahead = broadcast(stage == 3 ? dt : dt / 2);
      for (Step& step : steps) {
        if (stage != 2) step.facing = rotate(step.facing, step.half_turn);
        step.stages[stage] =
            acceleration(step.engines, step.facing, add(step.vel, times(step.stages[stage - 1], ahead)));
      }
      if (!fields.empty()) add_fields(steps, stage, bodies, fields, dt);
    }
  }

  static HWY_INLINE void finish(const Step& step, Bodies& bodies, const ForceFields& fields, double dt) {
    const auto& [a1, a2, a3, a4] = step.stages;
    const BodyIndex i = step.i;
    const V h = broadcast(dt);
    Mask eligible = step.eligible;
    Pair vel = add(step.vel, times(a1, h));
    Pair travel = times(vel, h);
    if (!hn::AllFalse(D(), step.rk4)) {
      travel = select(step.rk4, times(add(step.vel, times(add(add(a1, a2), a3), broadcast(dt / 6))), h), travel);
      vel = select(step.rk4,
                   add(step.vel, times(add(add(a1, times(add(a2, a3), broadcast(2))), a4), broadcast(dt / 6))), vel);
      eligible = hn::AndNot(
          hn::And(step.rk4, needs_halving(step.engines, step.thrust * hn::Abs(step.spin), step.vel, vel, h)), eligible);
      if (!fields.empty()) {
        const V error = FieldLaws<Lanes>::step_error(fields, load(bodies.pos, i), travel, step.vel, vel, h);
        eligible = hn::AndNot(hn::And(step.rk4, error > broadcast(FieldLaws<Lanes>::kTolerance)), eligible);
      }
    }

    store_step(eligible, travel, vel, bodies, i, dt);
  }

  static HWY_INLINE void store_step(Mask eligible, Pair travel, Pair vel, Bodies& bodies, BodyIndex i, double dt) {
    const V heading = load(bodies.heading, i) + load(bodies.spin, i) * broadcast(dt);
    eligible = hn::And(eligible, hn::Abs(heading) < broadcast(kTau));
    const V wrapped =
        hn::IfThenElse(hn::Abs(heading) > broadcast(kPi), heading - hn::CopySign(broadcast(kTau), heading), heading);
    // `fly` sums its travel from zero, which turns a negative zero into a positive one.
    const Pair pos = add(load(bodies.pos, i), add({broadcast(0), broadcast(0)}, travel));
    store(eligible, pos.x, bodies.pos.x, i);
    store(eligible, pos.y, bodies.pos.y, i);
    store(eligible, vel.x, bodies.vel.x, i);
    store(eligible, vel.y, bodies.vel.y, i);
    store(eligible, wrapped, bodies.heading, i);
    const hn::Rebind<std::uint16_t, D> counts;
    hn::StoreU(hn::DemoteTo(counts, hn::DemoteTo(Integers(), hn::IfThenElseZero(eligible, broadcast(1)))), counts,
               &bodies.substeps[i]);
  }

  /// Flies as many whole vectors as fit before `end`, and returns where it stopped. Each stage waits on the one before,
  /// so several vectors go through a stage together, which keeps the processor busy.
  static BodyIndex fly(Bodies& bodies, const std::uint8_t* wanted, BodyIndex i, BodyIndex end, double dt,
                       const ForceFields& fields) {
    const auto lanes = static_cast<BodyIndex>(hn::Lanes(D()));
    std::array<Step, 8> batch{};
    while (i + lanes <= end) {
      std::size_t count = 0;
      for (; count < batch.size() && i + lanes <= end; i += lanes) {
        if (!fields.empty() || !coast(bodies, wanted, i, dt))
          count += begin(batch[count], bodies, wanted, i, dt) ? 1 : 0;
      }
      const std::span<Step> steps(batch.data(), count);
      if (!fields.empty()) exclude_stiff(steps, bodies, fields, dt);
      bool any_rk4 = false;
      for (Step& step : steps) {
        step.stages[0] = acceleration(step.engines, step.facing, step.vel);
        any_rk4 = any_rk4 || !hn::AllFalse(D(), step.rk4);
      }
      if (!fields.empty()) add_fields(steps, 0, bodies, fields, dt);
      if (any_rk4) take_rk4_stages(steps, bodies, fields, dt);
      for (const Step& step : steps) finish(step, bodies, fields, dt);
    }
    return i;
  }

  static HWY_INLINE void advance(Tracks& tracks, std::uint32_t i, double dt) {
    const V start = load(tracks.start, i);
    const V time_left = load(tracks.time_left, i);
    const V time = hn::Min(broadcast(dt) * (broadcast(1) - start), time_left);
    const Pair from = load(tracks.pos, i);
    const Pair to = add(from, times(load(tracks.vel, i), time));
    hn::StoreU(from.x, D(), &tracks.last_pos.x[i]);
    hn::StoreU(from.y, D(), &tracks.last_pos.y[i]);
    hn::StoreU(to.x, D(), &tracks.pos.x[i]);
    hn::StoreU(to.y, D(), &tracks.pos.y[i]);
    hn::StoreU(time_left - time, D(), &tracks.time_left[i]);
    hn::StoreU(start + time / broadcast(dt), D(), &tracks.end[i]);
  }
};

using Wide = hn::ScalableTag<double>;
using Single = hn::CappedTag<double, 1>;

void fly_range(Bodies& bodies, const std::uint8_t* wanted, BodyIndex begin, BodyIndex end, double dt,
               const ForceFields& fields) {
  Flight<Single>::fly(bodies, wanted, Flight<Wide>::fly(bodies, wanted, begin, end, dt, fields), end, dt, fields);
}

void advance_range(Tracks& tracks, std::uint32_t i, std::uint32_t end, double dt) {
  const auto lanes = static_cast<std::uint32_t>(hn::Lanes(Wide()));
  for (; i + lanes <= end; i += lanes) Flight<Wide>::advance(tracks, i, dt);
  for (; i < end; ++i) Flight<Single>::advance(tracks, i, dt);
}

}  // namespace
}  // namespace towline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace towline {
namespace {

HWY_EXPORT(fly_range);
HWY_EXPORT(advance_range);

/// Returns the available targets. The list is taken once, because choosing a target hides the others.
const std::vector<std::int64_t>& targets() {
  static const auto found = hwy::SupportedAndGeneratedTargets();
  return found;
}

}  // namespace

void fly_simd(Bodies& bodies, std::span<const std::uint8_t> wanted, BodyIndex begin, BodyIndex end, double dt,
              const ForceFields& fields) {
  TOWLINE_ASSERT(begin <= end && end <= bodies.size() && end <= wanted.size() && dt > 0);
  if (substeps_for(dt, kMinStepsPerSecond) == 1)
    HWY_DYNAMIC_DISPATCH(fly_range)(bodies, wanted.data(), begin, end, dt, fields);
}

void advance_tracks(Tracks& tracks, std::uint32_t begin, std::uint32_t end, double dt) {
  TOWLINE_ASSERT(begin <= end && end <= tracks.size() && dt > 0);
  HWY_DYNAMIC_DISPATCH(advance_range)(tracks, begin, end, dt);
}

std::vector<std::string> instruction_sets() {
  std::vector<std::string> names;
  // Highway's fallback is plain C++, and its name depends on the compiler.
  for (const std::int64_t target : targets())
    names.push_back(target == HWY_EMU128 ? "scalar" : lower_case(hwy::TargetName(target)));
  return names;
}

void use_instruction_set(std::string_view name) {
  const std::vector<std::string> names = instruction_sets();
  const auto found = std::ranges::find(names, name);
  if (found == names.end())
    throw Fault(fmt::format("the instruction sets here are {}, not '{}'", join(names, ", "), name));
  hwy::SetSupportedTargetsForTest(targets()[static_cast<std::size_t>(found - names.begin())]);
}

}  // namespace towline
#endif
