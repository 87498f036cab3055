#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/vec2.hpp"

// This header has the records that the solver works on. They are written in terms of speeds and impulses. With gaps for
// speeds, the same records describe a problem of positions.
namespace towline {

struct Velocity {
  Vec2 linear;
  double spin = 0;
};

struct SolverBody {
  double inverse_mass = 0;
  double inverse_inertia = 0;
  Velocity change;  ///< The impulses so far have changed the body's velocity by this much.
  Velocity probe;   ///< This is the effect of impulses that are only being tried. It is zero between trials.
};

/// Says how two bodies' velocities make up a constraint's speed, and so how its impulse acts on them. The speed is
/// normal · (vb - va) + b_arm ωb - a_arm ωa, and a positive impulse raises it.
struct Jacobian {
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  Vec2 normal;
  double a_arm = 0;
  double b_arm = 0;
};

/// Says what impulse a one-sided constraint gives. The impulse is never negative.
struct Law {
  double target = -HUGE_VAL;         ///< The speed may not end below this.
  double spring_target = -HUGE_VAL;  ///< A spring acts if the speed ends below this.
  double compliance = 1;             ///< The spring gives a unit of impulse for each shortfall of this size.
  double spring_energy = 0;          ///< The spring holds this much energy, which it may give to the bodies.
  double driven_speed = 0;           ///< A motor lets the impulse do work at this speed.

  /// Returns the impulse, given the speed without it and the speed that each unit of it adds.
  [[nodiscard]] double impulse(double speed, double inverse_mass) const {
    const double spring = (spring_target - speed) / (inverse_mass + compliance);
    return std::max({0.0, spring, inverse_mass > 0 ? (target - speed) / inverse_mass : 0});
  }
};

/// One straight run of a rope that is bent round other bodies. Its speed is the speed at which it shortens.
struct Strand {
  Jacobian jacobian;
  double speed = 0;
  double demand = 0;    ///< It needs rope at this speed even when `speed` is 0, for the winch or because it swings.
  double fraction = 0;  ///< It makes up this fraction of the rope.
  double grip = 1;      ///< Friction lets its tension differ from that of the strand before by this factor.
  double share = 1;     ///< Its impulse is this times the row's. The shares, weighted by the fractions, sum to 1.
};

struct Row {
  Jacobian jacobian;
  double speed = 0;  ///< This is the speed before any impulse.
  Law law;
  /// If this is above 0, the row is friction for the row before it. It has no law, and holds its speed at 0 with an
  /// impulse of either sign, up to this times that row's.
  double friction = 0;
  double impulse = 0;
  double inverse_mass = 0;
  /// If the row has strands, they take the place of its Jacobian, and its speed is the sum of theirs.
  std::uint32_t first_strand = 0;
  std::uint32_t strand_count = 0;
};

/// `part` is `change` or `probe`.
inline double speed_from(const std::vector<SolverBody>& bodies, const Jacobian& j, Velocity SolverBody::* part) {
  const Velocity& a = bodies[j.a].*part;
  const Velocity& b = bodies[j.b].*part;
  return dot(j.normal, b.linear - a.linear) + j.b_arm * b.spin - j.a_arm * a.spin;
}

inline void add_impulse(std::vector<SolverBody>& bodies, const Jacobian& j, double impulse,
                        Velocity SolverBody::* part) {
  SolverBody& a = bodies[j.a];
  SolverBody& b = bodies[j.b];
  (a.*part).linear -= j.normal * (impulse * a.inverse_mass);
  (a.*part).spin -= impulse * j.a_arm * a.inverse_inertia;
  (b.*part).linear += j.normal * (impulse * b.inverse_mass);
  (b.*part).spin += impulse * j.b_arm * b.inverse_inertia;
}

/// Adds `scale` times a body's probe to its change, and clears the probe.
inline void commit_probe(SolverBody& body, double scale) {
  body.change.linear += body.probe.linear * scale;
  body.change.spin += body.probe.spin * scale;
  body.probe = {};
}

}  // namespace towline
