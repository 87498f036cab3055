// Highway compiles this file once for each instruction set. The formulas are in steering_laws.hpp.

// clang-format off
#include "sim/pilots/steering_batch.hpp"

#include <bit>
#include <utility>

#include "core/maths.hpp"
#include "core/series.hpp"

// The vectors of these targets have no fixed size, so they cannot be members of a struct.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/pilots/simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
#include "physics/integrate/simd_lanes.hpp"
#define TOWLINE_STEERING_LAWS_NAMESPACE HWY_NAMESPACE
#include "sim/pilots/steering_laws.hpp"

namespace towline::HWY_NAMESPACE {
namespace {

using Tag = hn::CappedTag<double, RadarPlot::kPadding>;
using Wide = SimdLanes<Tag>;
using Laws = SteeringLaws<Wide>;
using V = Wide::V;
using Pair = Wide::Pair;

HWY_INLINE V load(const double* at) { return hn::LoadU(Tag(), at); }
HWY_INLINE V load(const SteeringBatch::Column& column, std::size_t i) { return load(&column[i]); }
HWY_INLINE Pair load(const SteeringBatch::Columns& columns, std::size_t i) {
  return {load(columns.x, i), load(columns.y, i)};
}

HWY_INLINE void store(V value, SteeringBatch::Column& column, std::size_t i) { hn::StoreU(value, Tag(), &column[i]); }
HWY_INLINE void store(Pair value, SteeringBatch::Columns& columns, std::size_t i) {
  store(value.x, columns.x, i);
  store(value.y, columns.y, i);
}

HWY_INLINE Laws::Handling handling_at(const SteeringBatch& batch, std::size_t i) {
  return {load(batch.forward, i), load(batch.reverse, i),   load(batch.strafe, i),
          load(batch.turn, i),    load(batch.top_speed, i), load(batch.burden, i)};
}

[[gnu::flatten]] void plan_lanes(SteeringBatch& batch) {
  for (std::size_t i = 0; i < batch.count; i += hn::Lanes(Tag())) {
    const Wide::Pair facing = Wide::direction(load(batch.heading, i));
    store(facing, batch.facing, i);
    const Laws::Attack run{load(batch.offset, i),   load(batch.vel, i),   load(batch.target_vel, i),
                           load(batch.standoff, i), load(batch.reach, i), load(batch.hand, i)};
    store(Laws::attack(handling_at(batch, i), run), batch.change, i);
    store(Laws::size(run.offset), batch.apart, i);

    const Pair relative = Laws::minus(run.target_vel, run.vel);
    const V time = Laws::meeting_time(run.offset, relative, load(batch.shot_speed, i), Laws::all(-1));
    const auto meeting = [&](double otherwise) {
      return Laws::plus(run.offset,
                        Laws::times(relative, Wide::choose(time < Laws::all(0), Laws::all(otherwise), time)));
    };
    store(Laws::unit(meeting(0)), batch.face, i);
    const Pair aim = Laws::unrotate(meeting(kHopelessShotTime), facing);
    store(aim, batch.aim, i);
    store(Laws::size(aim), batch.aim_range, i);
  }
}

[[gnu::flatten]] void set_lanes(SteeringBatch& batch, double dt) {
  for (std::size_t i = 0; i < batch.count; i += hn::Lanes(Tag())) {
    const Laws::Handling ship = handling_at(batch, i);
    const Laws::Obstacle obstacle{load(batch.obstacle_offset, i), load(batch.obstacle_vel, i),
                                  load(batch.obstacle_reach, i)};
    const V share = Laws::time_left(ship, obstacle);
    const Laws::Axes axes =
        Laws::axes(ship, load(batch.facing, i), Laws::dodge(ship, obstacle, share, load(batch.change, i)),
                   Laws::aims_in_dodge(ship, share, load(batch.aims, i)), load(batch.face, i), dt);
    store(share, batch.time_left, i);
    store(axes.thrust, batch.thrust_axis, i);
    store(axes.strafe, batch.strafe_axis, i);
    store(axes.turn, batch.turn_axis, i);
  }
}

/// Returns a bit for each body from `place` on that may be a threat. None can come within `reach` sooner than its speed
/// allows.
HWY_INLINE unsigned threats_from(const RadarPlot& plot, std::size_t place, const Lookout& lookout) {
  const Pair offset{load(&plot.pos.x[place]) - Laws::all(lookout.pos.x),
                    load(&plot.pos.y[place]) - Laws::all(lookout.pos.y)};
  const Pair vel{load(&plot.vel.x[place]) - Laws::all(lookout.vel.x),
                 load(&plot.vel.y[place]) - Laws::all(lookout.vel.y)};
  const V reach = Laws::all(lookout.clearance) + load(&plot.bound[place]);
  const V farthest = reach + Laws::size(vel) * Laws::all(lookout.horizon);
  const auto passes = hn::And(Laws::all(0) < Laws::collision_course(offset, vel, reach),
                              Laws::dot(offset, offset) < farthest * farthest);
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(Tag(), passes, bits.data());
  return bits[0];
}

/// The processor could not foresee which vectors hold a threat, so those are gathered before any is visited.
[[gnu::flatten]] void screen_lanes(const Grid& radar, const RadarPlot& plot, const Lookout& lookout,
                                   FunctionRef<void(std::size_t)> visit) {
  struct Threats {
    std::uint32_t place;
    unsigned bits;
  };
  std::array<Threats, 16> gathered{};
  std::size_t count = 0;
  const auto visit_gathered = [&] {
    for (const auto [place, bits] : std::span(gathered).first(std::exchange(count, 0))) {
      for (unsigned left = bits; left != 0; left &= left - 1)
        visit(place + static_cast<std::size_t>(std::countr_zero(left)));
    }
  };
  radar.for_each_run(lookout.seen, [&](std::size_t begin, std::size_t end) HWY_ATTR {
    for (std::size_t place = begin; place < end; place += hn::Lanes(Tag())) {
      const unsigned bits = threats_from(plot, place, lookout) & ((1U << std::min(end - place, hn::Lanes(Tag()))) - 1);
      gathered[count] = {static_cast<std::uint32_t>(place), bits};
      count += static_cast<std::size_t>(bits != 0);
      if (count == gathered.size()) visit_gathered();
    }
  });
  visit_gathered();
}

}  // namespace
}  // namespace towline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace towline {
namespace {

HWY_EXPORT(plan_lanes);
HWY_EXPORT(set_lanes);
HWY_EXPORT(screen_lanes);

}  // namespace

void plan_attacks(SteeringBatch& batch) { HWY_DYNAMIC_DISPATCH(plan_lanes)(batch); }

void set_axes(SteeringBatch& batch, double dt) { HWY_DYNAMIC_DISPATCH(set_lanes)(batch, dt); }

void screen_obstacles(const Grid& radar, const RadarPlot& plot, const Lookout& lookout,
                      FunctionRef<void(std::size_t)> visit) {
  HWY_DYNAMIC_DISPATCH(screen_lanes)(radar, plot, lookout, visit);
}

}  // namespace towline
#endif
