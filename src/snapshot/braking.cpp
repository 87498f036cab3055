#include "snapshot/braking.hpp"

#include <algorithm>
#include <cmath>

#include "physics/forces/fields.hpp"

namespace towline {
namespace {

constexpr int kMaxBrakingSteps = 400;

/// One step may change the velocity by this share of the speed, or by `kLeastSpeedChange` if that is more.
constexpr double kSpeedChangeShare = 0.05;
constexpr double kLeastSpeedChange = 0.5;  // m/s

}  // namespace

Stop braking_stop(const ForceFields& fields, Vec2 pos, Vec2 vel, double braking, double delay) {
  const Vec2 start = pos;
  const Vec2 ahead = unit(vel);
  const double in_open_space = length(vel) * delay + length_squared(vel) / (2 * braking);
  if (fields.empty() || !std::isfinite(in_open_space)) return {in_open_space, ahead};

  for (int step = 0; step < kMaxBrakingSteps; ++step) {
    const double speed = length(vel);
    const Vec2 pull = field_acceleration(fields, pos, vel);
    if (speed <= kLeastSpeedChange && length(pull) < braking) return {distance(start, pos), unit(pos - start, ahead)};
    double h = std::max(kSpeedChangeShare * speed, kLeastSpeedChange) / (braking + length(pull));
    if (delay > 0) h = std::min(h, delay);
    const Vec2 change = (delay > 0 ? pull : pull - unit(vel, {}) * braking) * h;
    pos += (vel + change / 2) * h;
    vel += change;
    delay -= h;
  }
  return {HUGE_VAL, ahead};
}

}  // namespace towline
