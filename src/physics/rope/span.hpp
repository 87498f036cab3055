#pragma once

#include "physics/body/body_point.hpp"
#include "physics/rope/rope.hpp"

namespace towline {

inline BodyPoint end_point(const Bodies& bodies, const RopeEnd& end) {
  return body_point(bodies, end.body,
                    end.anchor == Vec2{} ? Vec2{} : rotate(end.anchor, direction(bodies.heading[end.body])));
}

/// A rope as it stands at the start of one substep.
struct RopeSpan {
  Rope* rope = nullptr;
  BodyPoint a;
  BodyPoint b;
  Vec2 along;  ///< The unit vector from `a` to `b`.
  double distance = 0;
  double old_length = 0;       ///< Before this substep's winching.
  double chain_stiffness = 0;  ///< The part of the line's stiffness that its nodes' springs supply, in kN.
  double chain_tension = 0;
  double cord_tension = 0;
};

}  // namespace towline
