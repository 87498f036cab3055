#include "sim/towing/rig.hpp"

#include "core/maths.hpp"
#include "physics/rope/rigs.hpp"
#include "physics/rope/rope.hpp"
#include "sim/state/world.hpp"

namespace towline {

void move_rig(World& world, ShipId ship, Vec2 pos, Vec2 vel) {
  Bodies& bodies = world.bodies;
  const Rig rig = rig_around(world.ropes, ship.slot);
  shift_rig(bodies, world.ropes, rig, pos - bodies.pos[ship.slot], vel - bodies.vel[ship.slot]);
  // The last positions are moved too, so that the rig is not drawn sliding to its new place.
  for (const BodyIndex body : rig.bodies) {
    bodies.last_pos.set(body, bodies.pos[body]);
    if (bodies.fixed[body] != 0) bodies.vel.set(body, {});
  }
  for (const std::uint32_t rope : rig.ropes) {
    for (RopeNode& node : world.ropes[rope].nodes) node.last_pos = node.pos;
  }
  world.radar_stale = true;
}

double tow_mass(const World& world) {
  double mass = 0;
  for (const BodyIndex i : rig_around(world.ropes, world.player.slot).bodies)
    mass += i != world.player.slot ? world.bodies.mass[i] : 0;
  return mass;
}

void apply(World& world, const Place& command) {
  Bodies& bodies = world.bodies;
  const BodyIndex i = command.ship.slot;
  move_rig(world, command.ship, command.pos.value_or(bodies.pos[i]), command.vel.value_or(bodies.vel[i]));
  if (command.heading) bodies.heading[i] = bodies.last_heading[i] = wrap_angle(*command.heading);
}

}  // namespace towline
