#include "sim/combat/boarding.hpp"

#include <algorithm>

#include "sim/missions/goals.hpp"
#include "sim/state/world.hpp"

namespace towline {

int room_in_hold(const Ship& ship) { return static_cast<int>(std::max(ship.stats.cargo - tonnes_in(ship.cargo), 0.0)); }

std::string boarding_refusal(const World& world, ShipId ship, ShipId target) {
  if (!world.alive(target) || target == ship) return "there is nothing to board; choose a target";
  const Ship& prize = world.ships[target.slot];
  const Bodies& bodies = world.bodies;
  const CombatRules& rules = world.rules->combat;
  if (world.ships[ship.slot].disabled) return "the ship is disabled";
  if (!prize.disabled) return "it must be disabled first";
  if (prize.def->kind == HullKind::kRock) return "a rock must be broken up first";
  // A mission may have its own reasons.
  if (ship != world.player || !awaits_boarding(world, target)) {
    if (prize.cargo.empty()) return "there is nothing aboard";
    if (room_in_hold(world.ships[ship.slot]) == 0) return "the hold is full";
  }
  const double gap =
      distance(bodies.pos[ship.slot], bodies.pos[target.slot]) - bodies.radius[ship.slot] - bodies.radius[target.slot];
  if (gap > rules.boarding_range) return "it is too far away to board";
  return distance(bodies.vel[ship.slot], bodies.vel[target.slot]) > rules.boarding_speed ? "match its speed to board"
                                                                                         : "";
}

void board(World& world, ShipId ship, ShipId target) {
  Ship& taker = world.ships[ship.slot];
  Ship& prize = world.ships[target.slot];
  std::ranges::stable_sort(prize.cargo, std::greater{}, [](const CargoItem& lot) { return lot.commodity->price; });
  double taken = 0;
  for (CargoItem& lot : prize.cargo) {
    // Nobody robs the player of what has no price, such as passengers.
    const int tonnes =
        target == world.player && lot.commodity->price == 0 ? 0 : std::min(lot.tonnes, room_in_hold(taker));
    if (tonnes > 0) add_cargo(taker.cargo, {lot.commodity, tonnes});
    lot.tonnes -= tonnes;
    taken += tonnes;
  }
  std::erase_if(prize.cargo, [](const CargoItem& lot) { return lot.tonnes == 0; });
  update_mass(world, ship);
  update_mass(world, target);
  if (ship == world.player && taken > 0) lower_standing(world, prize.side, world.rules->standing.board);
  world.events.push_back({.kind = EventKind::kBoarded,
                          .ship = target,
                          .other = ship,
                          .pos = world.bodies.pos[target.slot],
                          .vel = world.bodies.vel[target.slot],
                          .size = taken});
  if (prize.def->kind == HullKind::kPod && prize.cargo.empty()) remove_ship(world, target);
}

}  // namespace towline
