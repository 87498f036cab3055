#pragma once

#include "physics/forces/drive.hpp"

namespace towline {

/// The velocity error that one step may make, in m/s. A few dozen such steps stay well within 1 mm over 10 s.
inline constexpr double kStepTolerance = 1e-6;

struct Motion {
  Vec2 pos;
  Vec2 vel;
  Vec2 facing;  ///< The unit vector of the heading.
};

/// One step of semi-implicit Euler: the velocity changes first, and the new velocity moves the body.
Motion euler_step(const Drive& drive, const Motion& from, double h);

/// One step of the classical Runge-Kutta method, with the thrust turned to the heading of each stage.
Motion rk4_step(const Drive& drive, const Motion& from, double h);

/// As `rk4_step`, but halves the step wherever the stabilization force is not smooth enough for fourth order.
Motion refined_rk4_step(const Drive& drive, const Motion& from, double h);

}  // namespace towline
