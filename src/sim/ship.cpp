#include "sim/ship.hpp"

#include "core/maths.hpp"
#include "sim/world.hpp"

namespace towline {
namespace {

Integrator integrator_for(IntegratorChoice choice) {
  return choice == IntegratorChoice::kRk4 ? Integrator::kRk4 : Integrator::kEuler;
}

}  // namespace

ShipId add_ship(World& world, const Launch& launch) {
  const ShipId id = world.ship_slots.take();
  world.ships.resize(world.ship_slots.size());
  world.ships[id.slot] = {.assist = launch.assist, .disabled = launch.disabled};
  reset_body(world.bodies, id.slot);
  place_body(world.bodies, id.slot, launch.pos, launch.heading);
  world.bodies.vel.set(id.slot, launch.vel);
  set_hull(world, id, launch.def);
  if (launch.integrator) world.bodies.integrator[id.slot] = integrator_for(*launch.integrator);
  return id;
}

void remove_ship(World& world, ShipId id) {
  world.ships[id.slot] = {};
  reset_body(world.bodies, id.slot);
  world.bodies.present[id.slot] = 0;
  world.ship_slots.release(id);
}

void set_hull(World& world, ShipId id, std::shared_ptr<const ShipDef> def) {
  Bodies& bodies = world.bodies;
  const BodyIndex i = id.slot;
  bodies.mass[i] = def->mass;
  bodies.radius[i] = def->radius;
  bodies.forward_thrust[i] = def->thrust;
  bodies.reverse_thrust[i] = def->reverse_thrust;
  bodies.strafe_thrust[i] = def->strafe_thrust;
  bodies.vmax[i] = def->speed;
  bodies.stabilization[i] = def->stabilization;
  bodies.integrator[i] = integrator_for(def->integrator);

  Ship& ship = world.ships[i];
  ship.armour = def->armour;
  ship.shield = def->shield;
  ship.def = std::move(def);
  apply_controls(world, id);
}

void apply_controls(World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  Bodies& bodies = world.bodies;
  bodies.assist[id.slot] = ship.disabled ? Assist::kOff : ship.assist;
  bodies.input.set(id.slot, ship.disabled ? Vec2{} : Vec2{ship.controls.thrust, ship.controls.strafe});
  if (!ship.disabled) bodies.spin[id.slot] = ship.controls.turn * to_radians(ship.def->turn);
}

}  // namespace towline
