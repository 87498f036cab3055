#pragma once

#include "core/maths.hpp"
#include "physics/body/bodies.hpp"

namespace towline {

/// Describes a point on a body through which impulses act. It is valid until the body next moves.
struct BodyPoint {
  BodyIndex body = 0;
  Vec2 pos;
  Vec2 arm;  ///< The lever arm runs from the body's centre to the point.
  double inverse_mass = 0;
  double inverse_inertia = 0;  ///< This is 0 for a body that holds its own heading.
  Vec2 velocity_bias;          ///< The body's engines will add this to its mean velocity over the coming step.

  [[nodiscard]] Vec2 vel(const Bodies& bodies) const {
    return bodies.vel[body] + left_of(arm) * bodies.spin[body] + velocity_bias;
  }

  /// Returns the change in the point's velocity along the unit vector `n` for each unit of impulse along `n`.
  ///
  /// An impulse P n at the arm r changes the velocity by P n / m and the spin by P (r × n) / I. The spin moves the
  /// point along n at (r × n) times its rate, so the total is P (1/m + (r × n)² / I).
  [[nodiscard]] double inverse_effective_mass(Vec2 n) const {
    return inverse_mass + inverse_inertia * square(cross(arm, n));
  }

  void apply_impulse(Bodies& bodies, Vec2 impulse) const {
    bodies.vel.add(body, impulse * inverse_mass);
    bodies.spin[body] += inverse_inertia * cross(arm, impulse);
  }
};

/// Makes the point at `arm` from a body's centre of mass, in the world's frame.
inline BodyPoint body_point(const Bodies& bodies, BodyIndex i, Vec2 arm) {
  return {i, bodies.pos[i] + arm, arm, inverse_mass_of(bodies, i), inverse_inertia_of(bodies, i)};
}

}  // namespace towline
