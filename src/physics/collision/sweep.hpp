#pragma once

#include <optional>

#include "core/vec2.hpp"

namespace towline {

/// When a point that starts at `from` and moves by `travel` is first within `radius` of the origin, as a share of the
/// travel. 0 if it starts there.
inline std::optional<double> time_within(Vec2 from, Vec2 travel, double radius) {
  const double outside = length_squared(from) - square(radius);
  if (outside <= 0) return 0;
  const double approach = -dot(from, travel);
  if (approach <= 0) return std::nullopt;
  // Written with the cross product, which stays accurate when the start is far off compared with the radius.
  const double discriminant = square(radius) * length_squared(travel) - square(cross(from, travel));
  if (discriminant < 0) return std::nullopt;
  const double time = outside / (approach + std::sqrt(discriminant));
  return time <= 1 ? std::optional(time) : std::nullopt;
}

/// When something leaving the origin at `speed` can first meet a target at `offset` that holds its velocity.
inline std::optional<double> intercept_time(Vec2 offset, Vec2 vel, double speed) {
  const double closing = -dot(offset, vel);
  const double discriminant = square(closing) + (square(speed) - length_squared(vel)) * length_squared(offset);
  if (discriminant < 0) return std::nullopt;
  const double divisor = closing + std::sqrt(discriminant);
  return divisor > 0 ? std::optional(length_squared(offset) / divisor) : std::nullopt;
}

}  // namespace towline
