#pragma once

#include "physics/forces/drive.hpp"
#include "physics/forces/fields.hpp"

namespace towline {

/// One step may make this much velocity error, in m/s. A few dozen such steps stay well within 1 mm over 10 s.
inline constexpr double kStepTolerance = 1e-6;

/// Holds the state that the integrators advance.
struct Motion {
  Vec2 pos;
  Vec2 vel;
  Vec2 facing;  ///< This is the unit vector of the heading.
};

/// Holds the fields that act on a `Motion`, whose `pos` is measured from `origin`.
struct Surroundings {
  const ForceFields* fields = nullptr;  ///< This is null if there are none.
  Vec2 origin;
  /// Steps may be halved this many more times for the sake of the fields. Crossing an edge takes a few dozen, and the
  /// limit keeps a body that hovers on one from taking millions.
  int halvings_left = 256;
};

/// Takes one step of semi-implicit Euler: the velocity changes first, and the new velocity moves the body.
Motion euler_step(const Drive& drive, const Surroundings& around, const Motion& from, double h);

/// Takes one step of the classical Runge-Kutta method. Each stage has the thrust turned to its own heading, and the
/// fields at its own position.
Motion rk4_step(const Drive& drive, const Surroundings& around, const Motion& from, double h);

/// Takes an RK4 step, halving it wherever the stabilization force or a field is not smooth enough for fourth order.
Motion refined_rk4_step(const Drive& drive, Surroundings& around, const Motion& from, double h);

}  // namespace towline
