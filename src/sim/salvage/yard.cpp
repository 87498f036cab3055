#include "sim/salvage/yard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include <iterator>
#include "core/assert.hpp"
#include "core/maths.hpp"
#include "sim/economy/locker.hpp"
#include "sim/economy/market.hpp"
#include "sim/economy/money.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/hull.hpp"
#include "sim/salvage/finds.hpp"
#include "sim/salvage/handling.hpp"
#include "sim/salvage/receipts.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

std::vector<Mount> without_finds(std::vector<Mount> mounts) {
  std::erase_if(mounts, is_find);
  return mounts;
}

StoredShip restored(const World& world, const Ship& load) {
  const std::shared_ptr<const ShipDef> hull = restored_hull(world, load);
  std::vector<Mount> mounts = hull == load.def ? without_finds(load.mounts) : stock_mounts(*hull);
  for (Mount& mount : mounts) mount = {mount.outfit, mount.at, mount.slot};
  const Stats stats = stats_with(*hull, mounts);
  return {world.career->port, hull, std::move(mounts), stats.armour, stats.fuel, load.serial};
}

bool is_stolen(const Ship& ship) { return ship.defeated && ship.stolen; }

/// A beaten ship goes through a prize court, which keeps the rest.
double prize_share(const World& world, const Ship& ship) { return ship.defeated ? world.rules->yard.prize : 1; }

double cargo_worth(const World& world, const Cargo& cargo) {
  double worth = 0;
  for (const CargoItem& lot : cargo) worth += lot.tonnes * lot.commodity->price * world.rules->trade.salvage_cargo;
  return worth;
}

double yard_rate(const World& world) {
  const PortEntry& entry = *port_of(world);
  return entry.port().salvage * exponential(-price_impact_at(world, entry, ""));
}

Bill bill_for(const World& world, const Ship& ship, Deal deal) {
  const YardRules& rules = world.rules->yard;
  const bool strips = deal == Deal::kStrip;
  const Strippings taken = strips ? strippings_of(world, ship) : Strippings{};
  const double rate = yard_rate(world) * (deal != Deal::kReturn ? 1 : is_stolen(ship) ? 0 : rules.finders_fee);
  const bool loses_outfits = strips && ship.def->kind == HullKind::kShip;
  const double bare = loses_outfits ? ship.def->price * world.rules->trade.salvage : sound_hull_worth(world, ship);
  const double hull = bare * rate * (strips ? rules.stripped : 1);

  Bill bill{ship.name()};
  add_line(bill.price, deal == Deal::kReturn ? tr("Finder's fee") : strips ? tr("Stripped hull") : tr("Hull"), hull);
  add_line(bill.price, tr("Condition"), hull * (condition_factor(world, ship.condition()) - 1),
           tr("{}%", number_text(100 * ship.condition())));
  const double cargo = (cargo_worth(world, ship.cargo) - cargo_worth(world, taken.cargo)) * rate;
  add_line(bill.price, tr("Cargo"), cargo);
  const double kept = prize_share(world, ship);
  add_line(bill.price, tr("The prize court's share"),
           (hull * condition_factor(world, ship.condition()) + cargo) * (kept - 1));
  for (const Mount& mount : ship.mounts) {
    const OutfitDef& outfit = *mount.outfit;
    if (is_find(mount) && (!strips || outfit.find.holds.empty())) {
      add_line(bill.extras, tr_data(outfit.name), outfit.price * rate);
    }
  }
  // The court also takes its share of what the outfits would gain by being sold.
  const double fee_rate =
      mix(std::max(world.rules->trade.outfit_resale, rules.stripping_fee), rules.stripping_fee, kept);
  double fee = 0;
  for (const Mount& mount : without_finds(ship.mounts)) fee += mount.outfit->price * fee_rate;
  if (strips) add_line(bill.extras, tr("Taking out the outfits"), -fee);
  return bill;
}

/// A faction's yard knows its own ships, however they were come by, and hears of those stolen from its allies.
Refusal ownership_refusal(const World& world, const Ship& ship, const FactionDef* yard_owner) {
  const FactionDef* owner = world.factions[ship.side].def.get();
  if (ship.def->kind != HullKind::kShip || owner == nullptr || yard_owner == nullptr) return {};
  const Side yard_side = side_of(world, yard_owner);
  if (yard_side == ship.side) return tr("it belongs to this yard's own faction, {}", tr_data(owner->name));
  if (is_stolen(ship) && side_attitude(world, yard_side, ship.side) == Attitude::kFriendly)
    return tr("it was stolen from this yard's ally, {}", tr_data(owner->name));
  return {};
}

Refusal yard_refusal(const World& world, ShipId id, Deal deal) {
  const PortEntry& entry = *port_of(world);
  if (entry.port().salvage == 0) return tr("{} has no salvage yard", tr_data(entry.name()));
  if (std::ranges::count(towed_in(world), id) == 0) return tr("that has not been towed in");
  const Ship& ship = world.ships[id.slot];
  return deal == Deal::kReturn ? title_refusal(ship) : purchase_refusal(world, entry, ship);
}

/// The checks that every deal with a receipt shares.
Refusal deal_refusal(const World& world, ShipId id, Deal deal) {
  const Refusal refusal = yard_refusal(world, id, deal);
  return refusal.empty() ? payment_refusal(*world.career, quote_deal(world, id, deal).paid) : refusal;
}

/// Settles the money, lowers the yard's prices for the next wreck, and takes the load away.
void close_deal(World& world, ShipId id, Deal deal, Credits change) {
  TOWLINE_ASSERT(world.exists(id) && id != world.player);
  const Ship& ship = world.ships[id.slot];
  const FactionDef* owner = owner_of(world, ship);
  transact(*world.career, change, deal == Deal::kRestore ? Account::kShips : Account::kSalvage);
  if (deal != Deal::kReturn)
    add_supply(world, *port_of(world), "", salvage_worth(world, ship) * world.rules->trade.yard_impact);
  world.events.emplace_back(SalvageDealt{std::make_shared<const SalvageDealt::Details>(
      SalvageDealt::Details{deal, ship.name(), ship.def->id, owner != nullptr ? owner->id : "", is_stolen(ship), change,
                            price_with(*ship.def, without_finds(ship.mounts))})});
  remove_ship(world, id);
}

/// Closes a deal that has a receipt, and returns what it paid.
Credits close_with_receipt(World& world, ShipId id, Deal deal) {
  Receipt receipt = quote_deal(world, id, deal);
  const Credits paid = receipt.paid;
  issue_receipt(world, std::move(receipt), delivery_of(world, id));
  close_deal(world, id, deal, paid);
  return paid;
}

}  // namespace

std::vector<ShipId> towed_in(const World& world) {
  std::vector<ShipId> loads;
  for (const ShipId id : world.ship_slots) {
    const Ship& ship = world.ships[id.slot];
    const bool in_party = id == world.player || ship.is_in_fleet() || (ship.leader == world.player && !ship.disabled);
    if (ship.dormant && ship.dormant->berthed && !in_party) loads.push_back(id);
  }
  return loads;
}

Refusal title_refusal(const Ship& ship) {
  if (!ship.disabled) return tr("its crew would object");
  if (ship.def->fixed) return tr("it cannot be moved");
  if (ship.title == Title::kClaimed) return tr("it is somebody else's");
  return ship.owner_id > kScenarioOwner ? tr("it is wanted for a mission") : Refusal();
}

Refusal purchase_refusal(const World& world, const PortEntry& yard, const Ship& ship) {
  const Refusal refusal = title_refusal(ship);
  return refusal.empty() ? ownership_refusal(world, ship, yard.port().faction.get()) : refusal;
}

double sound_hull_worth(const World& world, const Ship& ship) {
  const ShipDef& def = *ship.def;
  if (def.fixed) return 0;
  if (def.kind == HullKind::kShip) return price_with(def, without_finds(ship.mounts)) * world.rules->trade.salvage;
  const bool is_part_of_ship = def.piece && !def.piece->fragment && def.whole().kind == HullKind::kShip;
  return def.price * (is_part_of_ship ? world.rules->trade.salvage * world.rules->wreckage.section_worth : 1);
}

double salvage_worth(const World& world, const Ship& ship) {
  if (ship.def->fixed) return 0;
  double worth =
      sound_hull_worth(world, ship) * condition_factor(world, ship.condition()) + cargo_worth(world, ship.cargo);
  worth *= prize_share(world, ship);
  for (const Mount& mount : ship.mounts) worth += is_find(mount) ? mount.outfit->price : 0;
  return worth;
}

Receipt quote_deal(const World& world, ShipId id, Deal deal) {
  return draw_up_receipt(world, delivery_of(world, id), bill_for(world, world.ships[id.slot], deal));
}

Strippings strippings_of(const World& world, const Ship& ship) {
  Strippings taken;
  for (const Mount& mount : ship.mounts) {
    auto outfit = is_find(mount) ? world.catalog->find<OutfitDef>(mount.outfit->find.holds) : mount.outfit;
    if (outfit && outfit->kind != OutfitKind::kFind) taken.outfits.push_back(std::move(outfit));
  }
  int room = world.exists(world.player) ? room_in_hold(world.ships[world.player.slot]) : 0;
  // The dearest cargo is taken first.
  Cargo lots = ship.cargo;
  std::ranges::stable_sort(lots, std::greater{}, [](const CargoItem& lot) { return lot.commodity->price; });
  for (const CargoItem& lot : lots) {
    const int tonnes = lot.commodity->price > 0 ? std::min(lot.tonnes, room) : 0;
    if (tonnes > 0) add_cargo(taken.cargo, {lot.commodity, tonnes});
    room -= tonnes;
  }
  return taken;
}

const FactionDef* owner_of(const World& world, const Ship& ship) {
  for (const Mount& mount : ship.mounts) {
    if (const auto owner = world.catalog->find<FactionDef>(mount.outfit->find.owner)) return owner.get();
  }
  const FactionDef* faction = world.factions[ship.side].def.get();
  return ship.def->kind == HullKind::kShip && faction != nullptr && !faction->missing ? faction : nullptr;
}

std::shared_ptr<const ShipDef> restored_hull(const World& world, const Ship& ship) {
  if (ship.def->kind == HullKind::kShip) return ship.def;
  return ship.def->piece ? nullptr : world.catalog->find<ShipDef>(ship.def->restores);
}

Credits restoration_cost(const World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  const Credits offer = to_credits(std::floor(salvage_worth(world, ship) * yard_rate(world)));
  return std::max<Credits>(resale_value(world, restored(world, ship)) - offer, 0);
}

Refusal check(const World& world, const SellSalvage& command) { return deal_refusal(world, command.load, Deal::kSell); }

void apply(World& world, const SellSalvage& command) {
  const Text name = world.ships[command.load.slot].name();
  const Credits paid = close_with_receipt(world, command.load, Deal::kSell);
  post_message(world, tr("The yard paid {} for the {}.", credits_text(paid), name));
}

Refusal check(const World& world, const StripSalvage& command) {
  if (Refusal refusal = deal_refusal(world, command.load, Deal::kStrip); !refusal.empty()) return refusal;
  const Strippings taken = strippings_of(world, world.ships[command.load.slot]);
  if (taken.outfits.empty() && taken.cargo.empty()) return tr("there is nothing in it that you could take");
  if (world.career->locker.size() + taken.outfits.size() <= kMaxInLocker) return {};
  return tr("the limit of {} outfits in the locker is reached", kMaxInLocker);
}

void apply(World& world, const StripSalvage& command) {
  const Text name = world.ships[command.load.slot].name();
  const Strippings taken = strippings_of(world, world.ships[command.load.slot]);
  close_with_receipt(world, command.load, Deal::kStrip);
  std::ranges::copy(taken.outfits, std::back_inserter(world.career->locker));
  for (const CargoItem& lot : taken.cargo) add_cargo(world.ships[world.player.slot].cargo, lot);
  update_mass(world, world.player);
  post_message(world, taken.outfits.empty() ? tr("The yard stripped the {}.", name)
                                            : tr("The yard stripped the {}. Look in your locker.", name));
}

Refusal check(const World& world, const ReturnSalvage& command) {
  if (Refusal refusal = deal_refusal(world, command.load, Deal::kReturn); !refusal.empty()) return refusal;
  return owner_of(world, world.ships[command.load.slot]) != nullptr ? Refusal() : tr("nobody claims it");
}

void apply(World& world, const ReturnSalvage& command) {
  const Ship& ship = world.ships[command.load.slot];
  const FactionDef& owner = *owner_of(world, ship);
  const Text news = tr("The {} has gone back to its owner, {}.", ship.name(), tr_data(owner.name));
  if (!is_stolen(ship)) add_standing(world, side_of(world, &owner), world.rules->yard.goodwill);
  close_with_receipt(world, command.load, Deal::kReturn);
  post_message(world, news);
}

Refusal check(const World& world, const RestoreHull& command) {
  if (Refusal refusal = yard_refusal(world, command.load, Deal::kRestore); !refusal.empty()) return refusal;
  if (!restored_hull(world, world.ships[command.load.slot])) return tr("that will never fly");
  return payment_refusal(*world.career, -restoration_cost(world, command.load));
}

void apply(World& world, const RestoreHull& command) {
  StoredShip ship = restored(world, world.ships[command.load.slot]);
  close_deal(world, command.load, Deal::kRestore, -restoration_cost(world, command.load));
  world.career->hangar.push_back(std::move(ship));
}

}  // namespace towline
