#include "sim/flight/aiming.hpp"

#include "core/maths.hpp"
#include "physics/collision/sweep.hpp"
#include "sim/state/world.hpp"

namespace towline {

Vec2 lead_direction(const World& world, Vec2 pos, Vec2 vel, double speed, BodyIndex target) {
  const Vec2 offset = world.bodies.pos[target] - pos;
  const Vec2 relative = world.bodies.vel[target] - vel;
  return unit(offset + relative * intercept_time(offset, relative, speed).value_or(0));
}

Vec2 turned_toward(Vec2 from, Vec2 to, double angle) {
  if (angle >= kPi) return to;
  const Vec2 most = direction(angle);
  return dot(from, to) >= most.x ? to : unit(rotate(from, {most.x, cross(from, to) >= 0 ? most.y : -most.y}));
}

}  // namespace towline
