#include "sim/ship.hpp"

#include "core/maths.hpp"
#include "sim/world.hpp"

namespace towline {
namespace {

Integrator integrator_for(IntegratorChoice choice) {
  return choice == IntegratorChoice::kRk4 ? Integrator::kRk4 : Integrator::kEuler;
}

}  // namespace

std::vector<Mount> stock_mounts(const ShipDef& def) {
  std::vector<Mount> mounts;
  for (const Slot& slot : def.slots) {
    if (slot.outfit) mounts.push_back({slot.outfit});
  }
  return mounts;
}

double fitted_mass(const ShipDef& def, const std::vector<Mount>& mounts) {
  double mass = def.mass;
  for (const Mount& mount : mounts) mass += mount.outfit->mass;
  return mass;
}

const OutfitDef* first_outfit(const Ship& ship, OutfitKind kind) {
  for (const Mount& mount : ship.mounts) {
    if (mount.outfit->kind == kind) return mount.outfit.get();
  }
  return nullptr;
}

ShipId add_ship(World& world, const Launch& launch) {
  const ShipId id = world.ship_slots.take();
  world.ships.resize(world.ship_slots.size());
  world.ships[id.slot] = {.assist = launch.assist,
                          .tow_assist = launch.tow_assist,
                          .disabled = launch.disabled || launch.def->kind != HullKind::kShip};
  reset_body(world.bodies, id.slot);
  place_body(world.bodies, id.slot, launch.pos, launch.heading);
  world.bodies.vel.set(id.slot, launch.vel);
  world.bodies.spin[id.slot] = launch.spin;
  set_hull(world, id, launch.def, launch.mounts ? *launch.mounts : stock_mounts(*launch.def));
  if (launch.integrator) world.bodies.integrator[id.slot] = integrator_for(*launch.integrator);
  return id;
}

void remove_ship(World& world, ShipId id) {
  let_go(world, id);
  for (const TetherId tether : tethers_on(world, id)) remove_tether(world, tether);
  world.ships[id.slot] = {};
  reset_body(world.bodies, id.slot);
  world.bodies.present[id.slot] = 0;
  world.ship_slots.release(id);
}

void set_hull(World& world, ShipId id, std::shared_ptr<const ShipDef> def, std::vector<Mount> mounts) {
  Bodies& bodies = world.bodies;
  Ship& ship = world.ships[id.slot];
  const BodyIndex i = id.slot;
  bodies.mass[i] = fitted_mass(*def, mounts);
  bodies.radius[i] = def->radius;
  bodies.forward_thrust[i] = def->thrust;
  bodies.reverse_thrust[i] = def->reverse_thrust;
  bodies.strafe_thrust[i] = def->strafe_thrust;
  bodies.vmax[i] = def->speed;
  bodies.stabilization[i] = def->stabilization;
  bodies.integrator[i] = ship.disabled ? Integrator::kEuler : integrator_for(def->integrator);

  ship.armour = def->armour;
  ship.shield = def->shield;
  ship.mounts = std::move(mounts);
  ship.def = std::move(def);
  apply_controls(world, id);
}

void update_mass(World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  const double own = fitted_mass(*ship.def, ship.mounts);
  double drums = 0;
  for (const Rope& rope : world.ropes) drums += rope.a.body == id.slot ? rope.drum_mass : 0;
  world.bodies.mass[id.slot] = std::max(own + drums, own / 2);
}

void apply_controls(World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  Bodies& bodies = world.bodies;
  bodies.free_spin[id.slot] = ship.disabled ? 1 : 0;
  bodies.assist[id.slot] = ship.disabled ? Assist::kOff : ship.assist;
  bodies.input.set(id.slot, ship.disabled ? Vec2{} : Vec2{ship.controls.thrust, ship.controls.strafe});
  if (!ship.disabled) bodies.spin[id.slot] = ship.controls.turn * to_radians(ship.def->turn);
}

Vec2 hull_point(const World& world, ShipId id, Vec2 at) {
  const Bodies& bodies = world.bodies;
  return bodies.pos[id.slot] + rotate(at * bodies.radius[id.slot], direction(bodies.heading[id.slot]));
}

}  // namespace towline
