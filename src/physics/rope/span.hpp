#pragma once

#include "physics/body/body_point.hpp"
#include "physics/rope/rope.hpp"

namespace towline {

/// Returns the point at which a rope's end pulls on its body.
inline BodyPoint end_point(const Bodies& bodies, const RopeEnd& end) {
  return body_point(bodies, end.body,
                    end.anchor == Vec2{} ? Vec2{} : rotate(end.anchor, direction(bodies.heading[end.body])));
}

/// Holds a rope's geometry at the start of one substep, and the tensions found during that substep.
struct RopeSpan {
  Rope* rope = nullptr;
  BodyPoint a;
  BodyPoint b;
  Vec2 along;  ///< This is the unit vector from `a` to `b`.
  double distance = 0;
  double old_length = 0;       ///< This is the rope's length before the winch turned in this substep.
  double chain_stiffness = 0;  ///< The springs between the nodes supply this part of the stiffness, in kN.
  double chain_tension = 0;
  double cord_tension = 0;
};

}  // namespace towline
