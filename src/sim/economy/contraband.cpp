#include "sim/economy/contraband.hpp"

#include <algorithm>

#include "content/career/faction_def.hpp"
#include "content/defs/rules_def.hpp"
#include "sim/economy/money.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

void punish_smuggling(World& world, Side side, const Cargo& contraband) {
  const ContrabandRules& rules = world.rules->contraband;
  apply(world, ChangeCargo{world.player, contraband, true});
  lower_standing(world, side, rules.standing);
  if (!world.career) return;
  double worth = 0;
  for (const CargoItem& lot : contraband) worth += lot.tonnes * lot.commodity->price;
  const Credits fine = std::min(to_credits(std::ceil(worth * rules.fine)), world.career->credits);
  transact(*world.career, -fine, Account::kOther);
  post_message(world,
               tr("Caught with contraband by: {}. It is seized, and you are fined {}.",
                  tr_data(world.factions[side].def->name), credits_text(fine)),
               true);
}

}  // namespace

Refusal check(const World& world, const ChangeCargo& command) {
  const Ship& ship = world.ships[command.ship.slot];
  if (command.remove) {
    const auto is_aboard = [&](const CargoItem& lot) { return tonnes_of(ship.cargo, *lot.commodity) >= lot.tonnes; };
    return std::ranges::all_of(command.cargo, is_aboard) ? Refusal() : tr("there is not that much aboard");
  }
  // An object has no hold, and carries whatever it is given.
  const double room = ship.def->kind == HullKind::kShip ? room_in_hold(ship) : kMaxMass - tonnes_in(ship.cargo);
  return tonnes_in(command.cargo) <= room ? Refusal() : tr("the hold is full");
}

void apply(World& world, const ChangeCargo& command) {
  Cargo& cargo = world.ships[command.ship.slot].cargo;
  for (const auto& [commodity, tonnes] : command.cargo)
    add_cargo(cargo, {commodity, command.remove ? -std::min(tonnes, tonnes_of(cargo, *commodity)) : tonnes});
  update_mass(world, command.ship);
}

Refusal check(const World& world, const Scan& command) {
  if (world.ships[command.ship.slot].disabled) return tr("the ship is disabled");
  if (!world.visible(command.target) || command.target == command.ship) return tr("there is nothing to scan");
  const Bodies& bodies = world.bodies;
  const BodyIndex a = command.ship.slot;
  const BodyIndex b = command.target.slot;
  const double gap = distance(bodies.pos[a], bodies.pos[b]) - bodies.radius[a] - bodies.radius[b];
  return gap > world.rules->contraband.scan_range ? tr("it is out of range") : Refusal();
}

void apply(World& world, const Scan& command) {
  const Side side = world.ships[command.ship.slot].side;
  const FactionDef* faction = world.factions[side].def.get();
  Cargo found = world.ships[command.target.slot].cargo;
  std::erase_if(found, [&](const CargoItem& lot) {
    return faction == nullptr || std::ranges::count(faction->illegal, lot.commodity->id) == 0;
  });
  if (!found.empty() && command.target == world.player) punish_smuggling(world, side, found);
  world.events.emplace_back(ShipScanned{command.target, command.ship, world.bodies.pos[command.target.slot], found});
}

}  // namespace towline
