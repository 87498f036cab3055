#pragma once

#include "core/maths.hpp"
#include "physics/body/bodies.hpp"

namespace towline {

/// Places a frame within another, such as a body's within the world's.
struct Pose {
  Vec2 pos;
  Vec2 facing{1, 0};  ///< This is the unit vector of the heading.

  [[nodiscard]] Vec2 to_world(Vec2 point) const { return pos + rotate(point, facing); }
  [[nodiscard]] Vec2 to_local(Vec2 point) const { return unrotate(point - pos, facing); }
  [[nodiscard]] Pose to_local(const Pose& other) const { return {to_local(other.pos), unrotate(other.facing, facing)}; }
};

/// Returns the pose of a body's shape. A disc is the same at every heading, so it is given none.
inline Pose shape_pose(const Bodies& bodies, BodyIndex i) {
  return {bodies.pos[i], bodies.shape[i] ? direction(bodies.heading[i]) : Vec2{1, 0}};
}

/// Returns the greatest speed at which a body's spin moves its outline, which for a disc is 0.
inline double sweep_speed(const Bodies& bodies, BodyIndex i) {
  return bodies.shape[i] ? std::abs(bodies.spin[i]) * bodies.shape[i]->bound : 0;
}

}  // namespace towline
