#include "physics/rope/tow_assist.hpp"

#include "physics/forces/drive.hpp"
#include "physics/rope/cord.hpp"

namespace towline {
namespace {

/// The assist lets the peak tension reach this fraction of the rope's strength.
constexpr double kSafeFraction = 0.85;

/// The throttle closes over a band of tension, whose width is this fraction of the tension that full thrust would add.
/// A steady tow that would part the rope settles at kSafeFraction / (1 + kThrottleBand) of the rope's strength.
constexpr double kThrottleBand = 0.25;

double safe_tension(const RopeMaterial& material) {
  // Reaching the maximum length is a dead stop, which parts the rope as surely as too much stretch.
  return kSafeFraction * std::min(material.strength, material.stiffness * material.max_stretch);
}

/// Returns the peak tension for each m/s at which the rope comes taut. The spring alone peaks at sqrt(k μ), and the
/// damper starts at 2 ζ sqrt(k μ), where μ is the reduced mass and ζ is the damping ratio.
double snatch_tension(const Rope& rope, double reduced_mass) {
  return std::sqrt(rope.material.stiffness / rope.length * reduced_mass) * std::max(1.0, 2 * rope.material.damping);
}

/// Returns the tug's velocity relative to the load. Round a bend, it is that of a tug on a straight rope which
/// lengthens and swings as fast.
Vec2 velocity_against(const Bodies& bodies, const RopeStep& step, std::span<const Leg> legs) {
  const Vec2 vel = bodies.vel[step.a.body] - bodies.vel[legs.front().to.body];
  if (step.rope->wraps.empty()) return vel;
  return rotate({-lengthening(bodies, legs), cross(step.along, vel)}, step.along);
}

}  // namespace

double safe_relative_speed(const Rope& rope, double reduced_mass) {
  return rope.material.strength == kUnbreakable ? kUnbreakable
                                                : safe_tension(rope.material) / snatch_tension(rope, reduced_mass);
}

double throttle_cut_for(const Bodies& bodies, const RopeStep& step, std::span<const Leg> legs) {
  const Rope& rope = *step.rope;
  const RopeMaterial& material = rope.material;
  if (material.strength == kUnbreakable || step.a.inverse_mass == 0) return 0;

  const BodyIndex tug = step.a.body;
  const Drive drive = drive_of(bodies, tug, 0);
  const Vec2 facing = direction(bodies.heading[tug]);
  const Vec2 thruster_accel = rotate(thruster_acceleration(drive, facing, bodies.vel[tug]), facing);
  const Vec2 vel = velocity_against(bodies, step, legs);

  // This estimates the peak tension if the engines stopped now. Only the dangers that thrust makes worse are counted.
  const double mass = 1 / (step.a.inverse_mass + step.b.inverse_mass);
  const double k = material.stiffness / rope.length;
  const double snatch_per_speed = snatch_tension(rope, mass);
  const bool speeding = dot(thruster_accel, vel) > 0;
  // Even a swing round the load ends with the rope snapping taut, if the rope goes slack on the way.
  double peak = speeding ? length(vel) * snatch_per_speed : 0;
  if (step.distance > rope.length && (speeding || dot(thruster_accel, step.along) < 0)) {
    // The tension is the swing's centripetal pull, plus the rest of the spring's pull, plus the damper's.
    const double swing = mass * square(cross(vel, step.along)) / step.distance;
    const double stretch = std::max(k * (step.distance - rope.length) - swing, 0.0);
    peak = std::max(peak, swing + stretch + std::max(-dot(vel, step.along), 0.0) * snatch_per_speed);
  }

  const double safe = safe_tension(material);
  const double band = kThrottleBand * std::min(mass * length(thruster_accel), safe);
  return band > 0 ? 1 - clamp01((safe - peak) / band) : 0;
}

}  // namespace towline
