#include "physics/integrate/integrators.hpp"

#include "core/maths.hpp"

namespace towline {
namespace {

constexpr int kMaxHalvings = 14;

/// The force jumps at a current's edge, so the error there falls only in proportion to the step.
constexpr int kMaxFieldHalvings = 30;

Vec2 rotation_over(const Drive& drive, double time) {
  return drive.spin == 0 ? Vec2{1, 0} : direction(drive.spin * time);
}

/// Returns whether the stabilization force was not smooth enough for RK4 over a step from the velocity `before` to
/// `after`. Above vmax that force is -k v + k vmax v/|v|, which has a kink and a direction that can swing fast.
bool needs_halving(const Drive& drive, Vec2 before, Vec2 after, double h) {
  if (drive.stabilization == 0) return false;
  const double fastest = std::sqrt(std::max(length_squared(before), length_squared(after)));
  const Vec2 change = after - before;
  // The velocity may deviate from the straight line between its two ends by at most `deviation`.
  const double thrust = std::max(drive.forward, drive.reverse) + drive.strafe;
  const double deviation = (thrust * std::abs(drive.spin) + drive.stabilization * length(change) / h) * h * h / 8;
  if (fastest + deviation <= drive.vmax) return false;

  const double changed = length_squared(change);
  const double slowest = length(before + change * (changed > 0 ? clamp01(-dot(before, change) / changed) : 0));
  const double damping = drive.stabilization * h;

  // The force has a kink at vmax. The error is at most the force on the nearer side of the kink, over a third of the
  // step.
  const double across_kink = std::min(fastest + deviation - drive.vmax, drive.vmax - (slowest - deviation));
  if (damping * across_kink / 3 > kStepTolerance) return true;

  // The direction v/|v| swings fast when the velocity changes by much of itself. The error is proportional to the
  // fourth power of the swing.
  const double swing_squared = std::min(changed / square(std::max(slowest, drive.vmax) + kStepTolerance), 4.0);
  return damping * drive.vmax * square(swing_squared) / 100 > kStepTolerance;
}

bool spend_field_halving(Surroundings& around, const Motion& from, const Motion& to, double h) {
  if (around.fields == nullptr || around.halvings_left == 0) return false;
  if (!fields_need_halving(*around.fields, around.origin + from.pos, to.pos - from.pos, from.vel, to.vel, h))
    return false;
  --around.halvings_left;
  return true;
}

Motion refine(const Drive& drive, Surroundings& around, const Motion& from, double h, int halvings) {
  const Motion to = rk4_step(drive, around, from, h);
  const bool halve = (halvings < kMaxHalvings && needs_halving(drive, from.vel, to.vel, h)) ||
                     (halvings < kMaxFieldHalvings && spend_field_halving(around, from, to, h));
  if (!halve) return to;
  return refine(drive, around, refine(drive, around, from, h / 2, halvings + 1), h / 2, halvings + 1);
}

inline Vec2 total_acceleration(const Drive& drive, const Surroundings& around, const Motion& at) {
  const Vec2 own = acceleration(drive, at.facing, at.vel);
  return around.fields == nullptr ? own : own + field_acceleration(*around.fields, around.origin + at.pos, at.vel);
}

}  // namespace

Motion euler_step(const Drive& drive, const Surroundings& around, const Motion& from, double h) {
  const Vec2 vel = from.vel + total_acceleration(drive, around, from) * h;
  return {from.pos + vel * h, vel, rotate(from.facing, rotation_over(drive, h))};
}

Motion rk4_step(const Drive& drive, const Surroundings& around, const Motion& from, double h) {
  const Vec2 half_turn = rotation_over(drive, h / 2);
  const Vec2 middle = rotate(from.facing, half_turn);
  const Vec2 end = rotate(middle, half_turn);
  const Vec2 a1 = total_acceleration(drive, around, from);
  const Vec2 v2 = from.vel + a1 * (h / 2);
  const Vec2 a2 = total_acceleration(drive, around, {from.pos + from.vel * (h / 2), v2, middle});
  const Vec2 v3 = from.vel + a2 * (h / 2);
  const Vec2 a3 = total_acceleration(drive, around, {from.pos + v2 * (h / 2), v3, middle});
  const Vec2 a4 = total_acceleration(drive, around, {from.pos + v3 * h, from.vel + a3 * h, end});
  // With their weights, the four stage velocities sum to 6 v + h (a1 + a2 + a3).
  return {from.pos + (from.vel + (a1 + a2 + a3) * (h / 6)) * h, from.vel + (a1 + (a2 + a3) * 2 + a4) * (h / 6), end};
}

Motion refined_rk4_step(const Drive& drive, Surroundings& around, const Motion& from, double h) {
  return refine(drive, around, from, h, 0);
}

}  // namespace towline
