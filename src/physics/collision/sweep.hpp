#pragma once

#include <optional>

#include "core/vec2.hpp"

namespace towline {

/// Returns the time of impact of a moving point with a circle of `radius` about the origin. The point starts at `from`
/// and moves by `travel`. The time is a fraction of that move, and is 0 if the point starts inside.
///
/// The time is the smaller root of |from + t travel|² = radius², in the form that avoids cancellation.
inline std::optional<double> time_of_impact(Vec2 from, Vec2 travel, double radius) {
  const double outside = length_squared(from) - square(radius);
  if (outside <= 0) return 0;
  const double approach = -dot(from, travel);
  if (approach <= 0) return std::nullopt;
  // The discriminant uses the cross product, which stays accurate when the start is far off compared with the radius.
  const double discriminant = square(radius) * length_squared(travel) - square(cross(from, travel));
  if (discriminant < 0) return std::nullopt;
  const double time = outside / (approach + std::sqrt(discriminant));
  return time <= 1 ? std::optional(time) : std::nullopt;
}

/// Returns the earliest time at which a projectile that leaves the origin at `speed` can meet a target that is at
/// `offset` and holds its velocity. The time solves |offset + t vel| = t speed.
inline std::optional<double> intercept_time(Vec2 offset, Vec2 vel, double speed) {
  const double closing = -dot(offset, vel);
  const double discriminant = square(closing) + (square(speed) - length_squared(vel)) * length_squared(offset);
  if (discriminant < 0) return std::nullopt;
  const double divisor = closing + std::sqrt(discriminant);
  return divisor > 0 ? std::optional(length_squared(offset) / divisor) : std::nullopt;
}

}  // namespace towline
