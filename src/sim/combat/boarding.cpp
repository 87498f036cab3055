#include "sim/combat/boarding.hpp"

#include <algorithm>

#include "content/defs/rules_def.hpp"
#include "core/assert.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/hull.hpp"
#include "sim/flight/radar.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/journal.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// Nobody robs the player of what has no price, such as passengers.
int loot_in_lot(const World& world, ShipId holder, const CargoItem& lot) {
  return holder == world.player && lot.commodity->price == 0 ? 0 : lot.tonnes;
}

/// The ship's target if that can be boarded, or else the nearest thing that can, or else the target after all.
ShipId boarding_target(const World& world, ShipId ship) {
  const ShipId target = world.ships[ship.slot].target;
  if (boarding_refusal(world, ship, target).empty()) return target;
  const auto boardable = [&](BodyIndex i) { return boarding_refusal(world, ship, world.ship_slots.id_at(i)).empty(); };
  const std::span<const ShipId> others = nearest_ships(world, ship, world.rules->combat.radar_range, 1, boardable);
  return others.empty() ? target : others[0];
}

}  // namespace

double loot_in(const World& world, ShipId ship) {
  double tonnes = 0;
  for (const CargoItem& lot : world.ships[ship.slot].cargo) tonnes += loot_in_lot(world, ship, lot);
  return tonnes;
}

Refusal boarding_refusal(const World& world, ShipId ship, ShipId target) {
  if (!world.alive(target) || target == ship) return tr("there is nothing to board; choose a target");
  const Ship& prize = world.ships[target.slot];
  const Bodies& bodies = world.bodies;
  const CombatRules& rules = world.rules->combat;
  if (world.ships[ship.slot].disabled) return tr("the ship is disabled");
  if (!prize.disabled) return tr("it must be disabled first");
  if (prize.def->kind == HullKind::kRock) return tr("a rock must be broken up first");
  // A mission may want the player to board a ship that has nothing to take.
  if (ship != world.player || !awaits_boarding(world, target)) {
    if (loot_in(world, target) == 0) return tr("there is nothing aboard");
    if (room_in_hold(world.ships[ship.slot]) == 0) return tr("the hold is full");
  }
  const double gap =
      distance(bodies.pos[ship.slot], bodies.pos[target.slot]) - bodies.radius[ship.slot] - bodies.radius[target.slot];
  if (gap > rules.boarding_range) return tr("it is too far away to board");
  return distance(bodies.vel[ship.slot], bodies.vel[target.slot]) > rules.boarding_speed
             ? tr("match its speed to board")
             : Refusal();
}

void board(World& world, ShipId ship, ShipId target) {
  TOWLINE_ASSERT(boarding_refusal(world, ship, target).empty());
  Ship& taker = world.ships[ship.slot];
  Ship& prize = world.ships[target.slot];
  std::ranges::stable_sort(prize.cargo, std::greater{}, [](const CargoItem& lot) { return lot.commodity->price; });
  Cargo taken;
  for (CargoItem& lot : prize.cargo) {
    const int tonnes = std::min(loot_in_lot(world, target, lot), room_in_hold(taker));
    if (tonnes == 0) continue;
    add_cargo(taker.cargo, {lot.commodity, tonnes});
    add_cargo(taken, {lot.commodity, tonnes});
    lot.tonnes -= tonnes;
  }
  std::erase_if(prize.cargo, [](const CargoItem& lot) { return lot.tonnes == 0; });
  update_mass(world, ship);
  update_mass(world, target);
  if (ship == world.player && !taken.empty()) lower_standing(world, prize.side, world.rules->standing.board);
  world.events.emplace_back(
      ShipBoarded{target, ship, world.bodies.pos[target.slot], world.bodies.vel[target.slot], taken});
  if (prize.def->kind == HullKind::kPod && prize.cargo.empty()) remove_ship(world, target);
}

Refusal check(const World& world, const Board& command) {
  return boarding_refusal(world, command.ship, boarding_target(world, command.ship));
}

void apply(World& world, const Board& command) { board(world, command.ship, boarding_target(world, command.ship)); }

Refusal check(const World& world, const Unload& command) {
  return world.ships[command.ship.slot].cargo.empty() ? tr("the hold is empty") : Refusal();
}

void apply(World& world, const Unload& command) {
  world.ships[command.ship.slot].cargo.clear();
  update_mass(world, command.ship);
}

}  // namespace towline
