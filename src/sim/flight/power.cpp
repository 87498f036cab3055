#include "sim/flight/power.hpp"

#include <algorithm>

#include "content/defs/rules_def.hpp"
#include "sim/flight/controls.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

void run_afterburner(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  const OutfitDef* burner = ship.controls.afterburner ? first_outfit(ship, OutfitKind::kAfterburner) : nullptr;
  const double fuel = burner != nullptr ? burner->afterburner.fuel * world.dt() : 0;
  const bool boosting = burner != nullptr && ship.fuel >= fuel;
  if (boosting) ship.fuel -= fuel;
  if (boosting == ship.boosting) return;
  ship.boosting = boosting;
  apply_controls(world, id);
}

/// Nobody comes for the player, whose ship must therefore mend itself.
void repair_player(World& world) {
  const CombatRules& rules = world.rules->combat;
  Ship& ship = world.ships[world.player.slot];
  if (!ship.defeated || world.time() < ship.since + rules.repair_time) return;
  ship.ion = 0;
  ship.armour = std::max(ship.armour, ship.stats.armour * std::min(2 * rules.disabled_at, 1.0));
  set_disabled(world, world.player, false);
}

/// Recharges one ship. It changes no other, so threads may share the work.
void recharge(World& world, ShipId id) {
  const CombatRules& rules = world.rules->combat;
  const double dt = world.dt();
  Ship& ship = world.ships[id.slot];
  const Stats& stats = ship.stats;
  ship.energy = std::min(ship.energy + stats.energy_regen * dt, stats.energy);
  if (ship.hit_at <= world.time() - rules.shield_delay) {
    ship.shield = std::min(ship.shield + stats.shield_regen * dt, stats.shield);
    ship.ion = std::max(ship.ion - stats.armour * rules.ion_fade * dt, 0.0);
  }
  run_afterburner(world, id);
}

}  // namespace

void update_power(World& world, Workers& workers) {
  workers.share(world.bodies.size(), kBodiesInChunk, [&](BodyIndex begin, BodyIndex end) {
    for_each_powered(world, begin, end, [&](ShipId id) { recharge(world, id); });
  });
  if (world.alive(world.player) && world.ships[world.player.slot].disabled) repair_player(world);
}

void apply(World& world, const Replenish& command) {
  Ship& ship = world.ships[command.ship.slot];
  ship.armour =
      std::clamp(ship.armour + command.armour, std::min(ship.armour, ship.stats.armour * 1e-3), ship.stats.armour);
  ship.shield = std::clamp(ship.shield + command.shield, 0.0, ship.stats.shield);
  ship.energy = std::clamp(ship.energy + command.energy, 0.0, ship.stats.energy);
  ship.fuel = std::clamp(ship.fuel + command.fuel, 0.0, ship.stats.fuel);
}

}  // namespace towline
