#pragma once

#include "physics/forces/drive.hpp"

namespace towline {

/// One step may make this much velocity error, in m/s. A few dozen such steps stay well within 1 mm over 10 s.
inline constexpr double kStepTolerance = 1e-6;

/// Holds the state that the integrators advance.
struct Motion {
  Vec2 pos;
  Vec2 vel;
  Vec2 facing;  ///< This is the unit vector of the heading.
};

/// Takes one step of semi-implicit Euler: the velocity changes first, and the new velocity moves the body.
Motion euler_step(const Drive& drive, const Motion& from, double h);

/// Takes one step of the classical Runge-Kutta method, with the thrust turned to the heading of each stage.
Motion rk4_step(const Drive& drive, const Motion& from, double h);

/// Takes an RK4 step, halving it wherever the stabilization force is not smooth enough for fourth order.
Motion refined_rk4_step(const Drive& drive, const Motion& from, double h);

}  // namespace towline
