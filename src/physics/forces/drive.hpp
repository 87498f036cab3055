#pragma once

#include <algorithm>

#include "physics/body/bodies.hpp"

// This header defines the forces of flight. They are inline because the integrators call them in their innermost loops.
namespace towline {

/// The drift and match assists have this time constant, in seconds.
inline constexpr double kAssistTime = 0.1;

/// Holds what a body's engines are asked to do and can do, which is fixed over a step. Thrusts are accelerations here.
struct Drive {
  Assist assist = Assist::kOff;
  Vec2 input;
  double forward = 0;
  double reverse = 0;
  double strafe = 0;
  double vmax = 0;
  double stabilization = 0;  ///< This is 0 while the stabilizers are off.
  double spin = 0;
};

/// Returns a body's drive, with the fraction `throttle_cut` of its thrust held back.
inline Drive drive_of(const Bodies& bodies, BodyIndex i, double throttle_cut) {
  const double mass = bodies.mass[i];
  const double throttle = 1 - throttle_cut;
  const bool stabilized = bodies.assist[i] == Assist::kStabilized || bodies.arriving[i] != 0;
  return {.assist = bodies.assist[i],
          .input = bodies.input[i],
          .forward = bodies.forward_thrust[i] * throttle / mass,
          .reverse = bodies.reverse_thrust[i] * throttle / mass,
          .strafe = bodies.strafe_thrust[i] * throttle / mass,
          .vmax = bodies.vmax[i],
          .stabilization = stabilized ? bodies.stabilization[i] : 0,
          .spin = bodies.spin[i]};
}

inline Drive drive_of(const Bodies& bodies, BodyIndex i) { return drive_of(bodies, i, bodies.throttle_cut[i]); }

/// Returns the speed at which the stabilizers cancel a steady acceleration.
constexpr double terminal_speed(double vmax, double acceleration, double stabilization) {
  return vmax + acceleration / stabilization;
}

inline double top_speed(const Bodies& bodies, BodyIndex i) {
  return terminal_speed(bodies.vmax[i], bodies.forward_thrust[i] / bodies.mass[i], bodies.stabilization[i]);
}

/// Scales a demand in the ship's frame down, keeping its direction, until no thruster exceeds its force.
/// The part meant for a thruster that the ship lacks is dropped first, or it would scale the whole demand to nothing.
inline Vec2 clamp_to_thrusters(const Drive& drive, Vec2 demand) {
  const double lengthwise = demand.x >= 0 ? drive.forward : drive.reverse;
  if (lengthwise == 0) demand.x = 0;
  if (drive.strafe == 0) demand.y = 0;
  double scale = 1;
  if (std::abs(demand.x) > lengthwise) scale = lengthwise / std::abs(demand.x);
  if (std::abs(demand.y) * scale > drive.strafe) scale = drive.strafe / std::abs(demand.y);
  return demand * scale;
}

/// Returns the acceleration that the thrusters give, in the ship's frame. `facing` is the unit vector of the ship's
/// heading.
inline Vec2 thruster_acceleration(const Drive& drive, Vec2 facing, Vec2 vel) {
  const Vec2 input = drive.input;
  if (drive.assist == Assist::kStabilized || drive.assist == Assist::kOff) {
    return {input.x * (input.x >= 0 ? drive.forward : drive.reverse), input.y * drive.strafe};
  }
  const Vec2 along = unit(input, {});
  const double wanted = drive.vmax * std::min(length(input), 1.0);
  const Vec2 local_vel = unrotate(vel, facing);
  if (drive.assist == Assist::kMatch) return clamp_to_thrusters(drive, (along * wanted - local_vel) / kAssistTime);
  // This is V c, where c = 1 - clamp(u / V, 0, 1) is the contribution factor, written so that V may be zero.
  const double missing = wanted - std::clamp(dot(local_vel, along), 0.0, wanted);
  return clamp_to_thrusters(drive, along * (missing / kAssistTime));
}

inline Vec2 stabilizer_acceleration(const Drive& drive, Vec2 vel) {
  if (drive.stabilization == 0) return {};
  const double speed = length(vel);
  return speed > drive.vmax ? vel * (-drive.stabilization * (speed - drive.vmax) / speed) : Vec2{};
}

inline Vec2 acceleration(const Drive& drive, Vec2 facing, Vec2 vel) {
  return rotate(thruster_acceleration(drive, facing, vel), facing) + stabilizer_acceleration(drive, vel);
}

}  // namespace towline
