#pragma once

#include <optional>
#include <span>

#include "core/function_ref.hpp"
#include "sim/navigation/chart.hpp"

namespace towline {

/// A ship, or a tug and its load together, as whatever plans its way sees it.
struct Traveller {
  std::span<const BodyIndex> bodies;  ///< The ship that flies comes first.
  Vec2 pos;                           ///< The position and velocity are those of the centre of mass.
  Vec2 vel;
  double half_width = 0;  ///< This is the bound of its largest hull, so no narrower way will do.
  double clearance = 0;   ///< It would like to keep its centre this far from barriers.
  double braking = 0;     ///< It can count on this acceleration in any direction.
  double lag = 0;         ///< It takes this many seconds to begin to.
  double lift = 0;        ///< This is the most that it can accelerate, with which it could just hang in a field.
  bool minds_lines = true;
  bool minds_hard_places = false;

  /// The fastest from which it can slow to `end_speed` within `gap` metres: v t + (v² - u²) / 2a = gap.
  [[nodiscard]] double safe_speed(double gap, double end_speed = 0) const;
  [[nodiscard]] double stopping_distance(double speed) const { return speed * lag + square(speed) / (2 * braking); }
};

/// A pilot stays out of any place where a field would take more than this share of its lift.
inline constexpr double kMostOfLift = 0.8;

/// Calls `accepts(id, barrier)` for each barrier in `box` that a traveller could run into, until a call returns true,
/// and returns whether one did. Each barrier has the same id in every call with one chart.
bool any_barrier(const World& world, const Chart& chart, const Traveller& traveller, const Box& box,
                 FunctionRef<bool(std::uint32_t, const Barrier&)> accepts);

/// Returns `wanted` without whatever part of it would carry the traveller into a barrier before it could stop.
Vec2 keep_off(const World& world, const Traveller& traveller, Vec2 wanted);

/// Does the same for a tow, and also slows it, so that it is creeping wherever it has no room to swing.
Vec2 keep_tow_off(const World& world, const Traveller& traveller, Vec2 wanted);

}  // namespace towline
