#include "sim/flight/hull.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/fitting.hpp"
#include "core/assert.hpp"
#include "core/maths.hpp"
#include "physics/rope/rope.hpp"
#include "sim/flight/controls.hpp"
#include "sim/state/world.hpp"

namespace towline {

Integrator integrator_for(IntegratorChoice choice) {
  return choice == IntegratorChoice::kRk4 ? Integrator::kRk4 : Integrator::kEuler;
}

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

const OutfitDef* only_weapon_in(const std::vector<Mount>& mounts) {
  const OutfitDef* only = nullptr;
  for (const Mount& mount : mounts) {
    if (!is_weapon(mount.outfit->kind)) continue;
    if (mount.outfit->weapon.ammo > 0 || (only != nullptr && only != mount.outfit.get())) return nullptr;
    only = mount.outfit.get();
  }
  return only;
}

double padding_of(const Ship& ship) {
  double padding = 0;
  for (const Mount& mount : ship.mounts) padding = std::max(padding, mount.outfit->padding);
  return padding;
}

bool has_outfit(const Ship& ship, std::string_view id) {
  return std::ranges::any_of(ship.mounts, [&](const Mount& mount) { return mount.outfit->id == id; });
}

void set_hull(World& world, ShipId id, std::shared_ptr<const ShipDef> def, std::vector<Mount> mounts) {
  TOWLINE_ASSERT(world.exists(id) && def);
  Ship& ship = world.ships[id.slot];
  ship.def = std::move(def);
  ship.mounts = std::move(mounts);
  ship.armour = ship.shield = ship.energy = ship.fuel = HUGE_VAL;
  ship.ion = 0;
  ship.seams.clear();
  refresh_stats(world, id);
  world.bodies.mass[id.slot] = ship.stats.mass + tonnes_in(ship.cargo);
  set_disabled(world, id, ship.disabled);
}

void refresh_stats(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  std::vector<StatEdit> edits;
  ship.traits = 0;
  for (const StatusEffect& effect : std::ranges::equal_range(world.status_effects, id, {}, &StatusEffect::ship)) {
    if (!effect.in_force) continue;
    if (effect.trait) ship.traits = static_cast<std::uint8_t>(ship.traits | bit_of(*effect.trait));
    edits.insert(edits.end(), effect.edits.begin(), effect.edits.end());
  }
  const Stats& stats = ship.stats = stats_with(*ship.def, ship.mounts);
  if (!edits.empty()) ship.stats = edited_stats(stats, edits);
  ship.scripted = has_handlers(*ship.def) ||
                  std::ranges::any_of(ship.mounts, [](const Mount& mount) { return !mount.outfit->on.empty(); });
  ship.self_aiming =
      first_outfit(ship, OutfitKind::kTurret) != nullptr || first_outfit(ship, OutfitKind::kBeam) != nullptr;
  ship.only_weapon = only_weapon_in(ship.mounts);
  ship.reloaded_at = 0;
  ship.armour = std::min(ship.armour, stats.armour);
  ship.shield = std::min(ship.shield, stats.shield);
  ship.energy = std::min(ship.energy, stats.energy);
  ship.fuel = std::min(ship.fuel, stats.fuel);
  world.next_removal = 0;

  Bodies& bodies = world.bodies;
  bodies.free_spin[id.slot] = ship.disabled ? 1 : 0;
  bodies.radius[id.slot] = ship.def->radius;
  bodies.shape[id.slot] = ship.def->shape;
  bodies.friction[id.slot] = ship.def->friction;
  bodies.fixed[id.slot] = ship.def->fixed ? 1 : 0;
  if (ship.def->fixed) {
    bodies.vel.set(id.slot, {});
    bodies.spin[id.slot] = 0;
  }
  bodies.reverse_thrust[id.slot] = stats.reverse_thrust;
  bodies.strafe_thrust[id.slot] = stats.strafe_thrust;
  bodies.stabilization[id.slot] = stats.stabilization;
  apply_controls(world, id);
}

void update_mass(World& world, ShipId id) {
  TOWLINE_ASSERT(world.exists(id));
  const Ship& ship = world.ships[id.slot];
  const double own = ship.stats.mass + tonnes_in(ship.cargo);
  double drums = 0;
  for (const Rope& rope : world.ropes) drums += rope.a.body == id.slot ? rope.drum_mass : 0;
  world.bodies.mass[id.slot] = std::max(own + drums, own / 2);
}

Vec2 hull_point(const World& world, ShipId id, Vec2 at) {
  const Bodies& bodies = world.bodies;
  return bodies.pos[id.slot] + rotate(at * bodies.radius[id.slot], direction(bodies.heading[id.slot]));
}

void set_disabled(World& world, ShipId id, bool disabled) {
  TOWLINE_ASSERT(world.exists(id));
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

int room_in_hold(const Ship& ship) { return static_cast<int>(std::max(ship.stats.cargo - tonnes_in(ship.cargo), 0.0)); }

}  // namespace towline
