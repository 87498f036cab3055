#pragma once

#include "core/maths.hpp"
#include "physics/body/bodies.hpp"

namespace towline {

/// A point on a body through which impulses act. It holds until the body next moves.
struct BodyPoint {
  BodyIndex body = 0;
  Vec2 pos;
  Vec2 arm;  ///< From the body's centre.
  double inverse_mass = 0;
  double inverse_inertia = 0;  ///< 0 for a body that holds its own heading.
  Vec2 lead;                   ///< What the body's engines will add to its mean velocity over the coming step.

  [[nodiscard]] Vec2 vel(const Bodies& bodies) const {
    return bodies.vel[body] + left_of(arm) * bodies.spin[body] + lead;
  }

  /// The change in the point's velocity along the unit vector `n` for each unit of impulse along it.
  [[nodiscard]] double give(Vec2 n) const { return inverse_mass + inverse_inertia * square(cross(arm, n)); }

  void push(Bodies& bodies, Vec2 impulse) const {
    bodies.vel.add(body, impulse * inverse_mass);
    bodies.spin[body] += inverse_inertia * cross(arm, impulse);
  }
};

/// `arm` is in the world's frame. A body that spins freely has the inertia of a disc.
inline BodyPoint body_point(const Bodies& bodies, BodyIndex i, Vec2 arm) {
  const double inverse_mass = 1 / bodies.mass[i];
  return {i, bodies.pos[i] + arm, arm, inverse_mass,
          bodies.free_spin[i] != 0 ? 2 * inverse_mass / square(bodies.radius[i]) : 0};
}

}  // namespace towline
