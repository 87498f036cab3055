#include "physics/integrate/flight.hpp"

#include "core/assert.hpp"
#include "core/maths.hpp"
#include "physics/integrate/integrators.hpp"

namespace towline {
namespace {

/// Speed approaches its settled value without ever reaching it, so an arrival ends this many m/s above that value.
constexpr double kArrivalMargin = 0.5;

double substep_rate(const Drive& drive, Vec2 vel, double thrust, double time) {
  const double spin = std::abs(drive.spin);
  const double turning = std::sqrt(std::sqrt(thrust * spin * spin * spin / kMaxTurningError));
  const double fastest = length(vel) + thrust * time;
  return std::max({kMinStepsPerSecond, drive.stabilization / kMaxDampingPerStep, fastest / kMaxStepDistance, turning});
}

void end_arrival_if_slowed(Bodies& bodies, BodyIndex i, const Drive& drive, const Motion& motion,
                           const ForceFields& fields) {
  // Thrust and strafe together settle above the top speed, and must not keep the arrival going for ever.
  const double thruster_accel =
      dot(thruster_acceleration(drive, motion.facing, motion.vel), unrotate(unit(motion.vel), motion.facing));
  // A ship that falls, or is swept along, settles above it too.
  const double field_accel = dot(field_acceleration(fields, bodies.pos[i], motion.vel), unit(motion.vel));
  const double settled = terminal_speed(
      drive.vmax, std::max(drive.forward, thruster_accel) + std::max(field_accel, 0.0), drive.stabilization);
  if (length(motion.vel) <= settled + kArrivalMargin) bodies.arriving[i] = 0;
}

}  // namespace

int substeps_for(double time, double rate) {
  return static_cast<int>(std::clamp(std::ceil(time * rate - kSubstepTolerance), 1.0, double{kMaxSubsteps}));
}

void begin_tick(Bodies& bodies) {
  bodies.last_pos = bodies.pos;
  bodies.last_heading = bodies.heading;
  std::ranges::fill(bodies.substeps, 0);
  std::ranges::fill(bodies.carried, 0);
  std::ranges::fill(bodies.throttle_cut, 0);
}

void fly(Bodies& bodies, BodyIndex i, double time, const ForceFields& fields) {
  TOWLINE_ASSERT(i < bodies.size() && time > 0);
  if (bodies.fixed[i] != 0) return;
  Drive drive = drive_of(bodies, i);
  // With no thruster firing the heading does not affect the path, which saves the trigonometry.
  const bool idle = drive.input == Vec2{} && drive.assist != Assist::kMatch;
  if (idle) drive.spin = 0;
  const double thrust = idle ? 0 : std::max(drive.forward, drive.reverse) + drive.strafe;

  // The displacement is summed apart from the position, so that far from the origin it is rounded only once.
  Motion motion{{}, bodies.vel[i], idle ? Vec2{1, 0} : direction(bodies.heading[i])};
  Surroundings around{fields.empty() ? nullptr : &fields, bodies.pos[i]};
  double rate = substep_rate(drive, motion.vel, thrust, time);
  if (!fields.empty()) rate = std::max(rate, field_substep_rate(fields, around.origin, motion.vel));
  // One step is by far the usual case, and the processor can start on it before the rate is known.
  int substeps = 1;
  double h = time;
  if (!(time * rate <= 1)) [[unlikely]] {
    substeps = substeps_for(time, rate);
    h = time / substeps;
  }
  const bool rk4 = bodies.integrator[i] == Integrator::kRk4;
  for (int step = 0; step < substeps; ++step) {
    motion = rk4 ? refined_rk4_step(drive, around, motion, h) : euler_step(drive, around, motion, h);
  }

  bodies.pos.add(i, motion.pos);
  bodies.vel.set(i, motion.vel);
  bodies.heading[i] = wrap_angle(bodies.heading[i] + bodies.spin[i] * time);
  bodies.substeps[i] = static_cast<std::uint16_t>(bodies.substeps[i] + substeps);
  if (bodies.arriving[i] != 0) end_arrival_if_slowed(bodies, i, drive, motion, fields);
}

}  // namespace towline
