#include "sim/state/ship.hpp"

#include <fmt/core.h>

#include <cmath>

#include "content/defs/fitting.hpp"
#include "content/defs/system_def.hpp"
#include "core/maths.hpp"
#include "core/strings.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

Integrator integrator_for(IntegratorChoice choice) {
  return choice == IntegratorChoice::kRk4 ? Integrator::kRk4 : Integrator::kEuler;
}

std::vector<Mount> mounts_of(const SpawnParams& launch) {
  return launch.mounts ? *launch.mounts : stock_mounts(*launch.def);
}

}  // namespace

std::vector<Mount> stock_mounts(const ShipDef& def) {
  std::vector<Mount> mounts;
  for (const Slot& slot : def.slots) {
    if (slot.outfit) mounts.push_back({slot.outfit, slot.at, static_cast<int>(&slot - def.slots.data())});
  }
  return mounts;
}

Stats stats_with(const ShipDef& def, const std::vector<Mount>& mounts) {
  std::vector<const OutfitDef*> outfits;
  for (const Mount& mount : mounts) outfits.push_back(mount.outfit.get());
  return fitted_stats(def, outfits);
}

double price_with(const ShipDef& def, const std::vector<Mount>& mounts) {
  double price = def.price;
  for (const Mount& mount : mounts) price += mount.outfit->price;
  return price;
}

const OutfitDef* first_outfit(const Ship& ship, OutfitKind kind) {
  for (const Mount& mount : ship.mounts) {
    if (mount.outfit->kind == kind) return mount.outfit.get();
  }
  return nullptr;
}

std::string spawn_refusal(const World& world, const SpawnParams& launch) {
  if (!is_finite(launch.pos) || !is_finite(launch.vel) || !std::isfinite(launch.heading)) {
    return "a ship's position, velocity and heading must be finite";
  }
  if (world.ship_slots.used() >= kMaxShips) return fmt::format("the limit of {} ships is reached", grouped(kMaxShips));
  const Stats stats = stats_with(*launch.def, mounts_of(launch));
  if (launch.cargo && launch.def->kind == HullKind::kShip && tonnes_in(*launch.cargo) > stats.cargo) {
    return fmt::format("'cargo' is {} t, but the hold takes {} t", tonnes_in(*launch.cargo), stats.cargo);
  }
  return mass_fault(stats);
}

ShipId add_ship(World& world, const SpawnParams& launch) {
  const bool led = !launch.faction && world.exists(launch.leader);
  const Side side = led ? world.ships[launch.leader.slot].side : side_of(world, launch.faction.get());
  const ShipId id = world.ship_slots.take();
  world.ships.resize(world.ship_slots.size());
  world.ships[id.slot] = {.cargo = launch.cargo.value_or(launch.def->contents),
                          .assist = launch.assist,
                          .tow_assist = launch.tow_assist,
                          .disabled = launch.disabled || launch.def->kind != HullKind::kShip,
                          .since = world.time(),
                          .side = side,
                          .leader = launch.leader,
                          .ai = launch.ai,
                          .initial_memory = launch.initial_memory,
                          .owner_id = launch.owner_id};
  reset_body(world.bodies, id.slot);
  place_body(world.bodies, id.slot, launch.pos, launch.heading);
  world.bodies.vel.set(id.slot, launch.vel);
  world.bodies.spin[id.slot] = launch.spin;
  world.radar_stale = true;
  set_hull(world, id, launch.def, mounts_of(launch));
  if (launch.integrator) world.bodies.integrator[id.slot] = integrator_for(*launch.integrator);
  if (!launch.system.empty() && (!world.system || world.system->id != launch.system))
    set_dormant(world, id, Dormant{launch.system});
  return id;
}

void remove_ship(World& world, ShipId id) {
  detach_all_lines(world, id);
  world.ships[id.slot] = {};
  reset_body(world.bodies, id.slot);
  world.bodies.present[id.slot] = 0;
  world.ship_slots.release(id);
  world.radar_stale = true;
}

void set_hull(World& world, ShipId id, std::shared_ptr<const ShipDef> def, std::vector<Mount> mounts) {
  Ship& ship = world.ships[id.slot];
  ship.def = std::move(def);
  ship.mounts = std::move(mounts);
  ship.armour = ship.shield = ship.energy = ship.fuel = HUGE_VAL;
  ship.ion = 0;
  refresh_stats(world, id);
  world.bodies.mass[id.slot] = ship.stats.mass + tonnes_in(ship.cargo);
  set_disabled(world, id, ship.disabled);
}

void refresh_stats(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  const Stats& stats = ship.stats = stats_with(*ship.def, ship.mounts);
  ship.scripted = !ship.def->on.empty() ||
                  std::ranges::any_of(ship.mounts, [](const Mount& mount) { return !mount.outfit->on.empty(); });
  ship.self_aiming =
      first_outfit(ship, OutfitKind::kTurret) != nullptr || first_outfit(ship, OutfitKind::kBeam) != nullptr;
  ship.armour = std::min(ship.armour, stats.armour);
  ship.shield = std::min(ship.shield, stats.shield);
  ship.energy = std::min(ship.energy, stats.energy);
  ship.fuel = std::min(ship.fuel, stats.fuel);

  Bodies& bodies = world.bodies;
  bodies.radius[id.slot] = ship.def->radius;
  bodies.reverse_thrust[id.slot] = stats.reverse_thrust;
  bodies.strafe_thrust[id.slot] = stats.strafe_thrust;
  bodies.stabilization[id.slot] = stats.stabilization;
  apply_controls(world, id);
}

void set_dormant(World& world, ShipId id, std::optional<Dormant> dormant) {
  recall_harpoons(world, id);
  world.bodies.present[id.slot] = dormant ? 0 : 1;
  world.ships[id.slot].dormant = std::move(dormant);
  world.radar_stale = true;
}

void update_mass(World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  const double own = ship.stats.mass + tonnes_in(ship.cargo);
  double drums = 0;
  for (const Rope& rope : world.ropes) drums += rope.a.body == id.slot ? rope.drum_mass : 0;
  world.bodies.mass[id.slot] = std::max(own + drums, own / 2);
}

void apply_controls(World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  Bodies& bodies = world.bodies;
  const OutfitDef* burner = ship.boosting ? first_outfit(ship, OutfitKind::kAfterburner) : nullptr;
  bodies.forward_thrust[id.slot] = ship.stats.thrust * (burner != nullptr ? burner->afterburner.thrust : 1);
  bodies.vmax[id.slot] = ship.stats.speed * (burner != nullptr ? burner->afterburner.speed : 1);
  bodies.assist[id.slot] = ship.disabled ? Assist::kOff : ship.autopilot ? Assist::kStabilized : ship.assist;
  bodies.input.set(id.slot,
                   ship.disabled ? Vec2{} : Vec2{ship.boosting ? 1 : ship.controls.thrust, ship.controls.strafe});
  if (!ship.disabled) bodies.spin[id.slot] = ship.controls.turn * to_radians(ship.stats.turn);
}

void set_disabled(World& world, ShipId id, bool disabled) {
  Ship& ship = world.ships[id.slot];
  ship.disabled = disabled;
  ship.defeated = false;
  ship.boosting = false;
  ship.since = world.time();
  for (Mount& mount : ship.mounts) mount.beam = 0;
  world.bodies.free_spin[id.slot] = disabled ? 1 : 0;
  world.bodies.integrator[id.slot] = disabled ? Integrator::kEuler : integrator_for(ship.def->integrator);
  apply_controls(world, id);
}

Vec2 hull_point(const World& world, ShipId id, Vec2 at) {
  const Bodies& bodies = world.bodies;
  return bodies.pos[id.slot] + rotate(at * bodies.radius[id.slot], direction(bodies.heading[id.slot]));
}

}  // namespace towline
