#include "sim/economy/salvage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/assert.hpp"
#include "core/maths.hpp"
#include "sim/economy/market.hpp"
#include "sim/economy/money.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/hull.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

StoredShip restored(const World& world, const Ship& hull) {
  const Stats& stats = hull.stats;
  StoredShip ship{world.career->port, hull.def, hull.mounts, stats.armour, stats.fuel};
  for (Mount& mount : ship.mounts) mount = {mount.outfit, mount.at, mount.slot};
  return ship;
}

/// A faction's yard knows its own ships, however they were come by, and hears of those stolen from its allies.
Refusal ownership_refusal(const World& world, const Ship& ship, const FactionDef* yard_owner) {
  const FactionDef* owner = world.factions[ship.side].def.get();
  if (ship.def->kind != HullKind::kShip || owner == nullptr || yard_owner == nullptr) return {};
  const Side yard_side = side_of(world, yard_owner);
  if (yard_side == ship.side) return tr("it belongs to this yard's own faction, {}", tr_data(owner->name));
  if (ship.defeated && ship.stolen && side_attitude(world, yard_side, ship.side) == Attitude::kFriendly)
    return tr("it was stolen from this yard's ally, {}", tr_data(owner->name));
  return {};
}

Refusal yard_refusal(const World& world, ShipId id) {
  const PortEntry& entry = *port_of(world);
  if (entry.port().salvage == 0) return tr("{} has no salvage yard", tr_data(entry.name()));
  if (std::ranges::count(towed_in(world), id) == 0) return tr("that has not been towed in");
  return purchase_refusal(world, entry, world.ships[id.slot]);
}

/// Settles the money, lowers the yard's prices for the next wreck, and takes the load away.
void close_deal(World& world, ShipId id, Credits change) {
  TOWLINE_ASSERT(world.exists(id) && id != world.player);
  transact(*world.career, change);
  add_supply(world, *port_of(world), "", salvage_worth(world, world.ships[id.slot]) * world.rules->trade.yard_impact);
  remove_ship(world, id);
}

}  // namespace

std::vector<ShipId> towed_in(const World& world) {
  std::vector<ShipId> loads;
  for (const ShipId id : world.ship_slots) {
    const Ship& ship = world.ships[id.slot];
    const bool in_party = id == world.player || ship.rank > 0 || (ship.leader == world.player && !ship.disabled);
    if (ship.dormant && ship.dormant->berthed && !in_party) loads.push_back(id);
  }
  return loads;
}

Refusal purchase_refusal(const World& world, const PortEntry& yard, const Ship& ship) {
  if (!ship.disabled) return tr("its crew would object");
  if (ship.def->fixed) return tr("it cannot be moved");
  if (ship.claimed) return tr("it is somebody else's");
  if (ship.owner_id > kScenarioOwner) return tr("it is wanted for a mission");
  return ownership_refusal(world, ship, yard.port().faction.get());
}

double salvage_worth(const World& world, const Ship& ship) {
  if (ship.def->fixed) return 0;
  const bool is_ship = ship.def->kind == HullKind::kShip;
  double worth = is_ship ? price_with(*ship.def, ship.mounts) * world.rules->trade.salvage : ship.def->price;
  if (ship.def->piece && !ship.def->piece->fragment && ship.def->whole().kind == HullKind::kShip)
    worth *= world.rules->trade.salvage * world.rules->wreckage.section_worth;
  for (const CargoItem& lot : ship.cargo) worth += lot.tonnes * lot.commodity->price * world.rules->trade.salvage_cargo;
  return worth;
}

Credits salvage_offer(const World& world, ShipId id) {
  const PortEntry& entry = *port_of(world);
  const double rate = entry.port().salvage * exponential(-price_impact_at(world, entry, ""));
  return to_credits(std::floor(salvage_worth(world, world.ships[id.slot]) * rate));
}

Credits restoration_cost(const World& world, ShipId id) {
  return std::max<Credits>(resale_value(world, restored(world, world.ships[id.slot])) - salvage_offer(world, id), 0);
}

Refusal check(const World& world, const SellSalvage& command) {
  const Refusal refusal = yard_refusal(world, command.load);
  return refusal.empty() ? payment_refusal(*world.career, salvage_offer(world, command.load)) : refusal;
}

void apply(World& world, const SellSalvage& command) {
  const Credits offer = salvage_offer(world, command.load);
  const Text name = world.ships[command.load.slot].name();
  close_deal(world, command.load, offer);
  post_message(world, tr("The yard paid {} for the {}.", credits_text(offer), name));
}

Refusal check(const World& world, const RestoreHull& command) {
  if (Refusal refusal = yard_refusal(world, command.load); !refusal.empty()) return refusal;
  if (world.ships[command.load.slot].def->kind != HullKind::kShip) return tr("that will never fly");
  return payment_refusal(*world.career, -restoration_cost(world, command.load));
}

void apply(World& world, const RestoreHull& command) {
  StoredShip ship = restored(world, world.ships[command.load.slot]);
  close_deal(world, command.load, -restoration_cost(world, command.load));
  world.career->hangar.push_back(std::move(ship));
}

}  // namespace towline
