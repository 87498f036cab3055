#pragma once

#include "physics/body/body_point.hpp"
#include "physics/rope/rope.hpp"

namespace towline {

/// Returns the point at which a rope's end pulls on its body.
inline BodyPoint end_point(const Bodies& bodies, const RopeEnd& end) {
  return body_point(bodies, end.body,
                    end.anchor == Vec2{} ? Vec2{} : rotate(end.anchor, direction(bodies.heading[end.body])));
}

/// A span of a rope's path that joins two different bodies, so that it can change in length.
struct Leg {
  BodyPoint from;
  BodyPoint to;
  Vec2 along;  ///< This is the unit vector from `from` to `to`.
  double length = 0;
  std::size_t span = 0;  ///< This is its index among the path's spans.
  double start = 0;      ///< The middle of the bend before it is this far along the path.
  double grip = 1;       ///< Friction in that bend can hold this ratio of tensions.
};

/// Holds a rope's geometry at the start of one substep, and the tensions found during that substep.
struct RopeStep {
  Rope* rope = nullptr;
  BodyPoint a;
  BodyPoint b;
  Vec2 along;                  ///< The rope leaves `a` along this unit vector.
  double distance = 0;         ///< This is the length of the path.
  double old_length = 0;       ///< This is the rope's length before the winch turned in this substep.
  double chain_stiffness = 0;  ///< The springs between the nodes supply this part of the stiffness, in kN.
  double chain_tension = 0;
  double cord_tension = 0;  ///< This is the tension in the tightest leg.
};

}  // namespace towline
