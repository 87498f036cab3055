#include "sim/economy/shipyard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/maths.hpp"
#include "sim/economy/licence.hpp"
#include "sim/economy/locker.hpp"
#include "sim/economy/money.hpp"
#include "sim/economy/outfitter.hpp"
#include "sim/economy/stock.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"

namespace towline {
namespace {

/// The player's ship keeps its id, so that whatever follows or hunts it still does.
void move_into(World& world, const StoredShip& stored) {
  detach_all_lines(world, world.player);
  set_hull(world, world.player, stored.def, stored.mounts);
  restore_stored(world.ships[world.player.slot], stored);
}

bool is_gear(const Mount& mount) { return mount.outfit->kind == OutfitKind::kGear; }

/// Moves gear from the ship that the player has just left to the new one, as far as the new one has room for it.
void bring_gear(World& world, StoredShip& old) {
  std::vector<Mount> left;
  for (const Mount& mount : old.mounts) {
    const Fit fit{world.player, mount.outfit};
    is_gear(mount) && check(world, fit).empty() ? apply(world, fit) : left.push_back(mount);
  }
  old.mounts = std::move(left);
}

constexpr std::size_t kMaxStored = 1000;

/// The change in the player's money from buying a ship.
Credits purchase_value(const World& world, const BuyShip& command) {
  return (command.trade_in ? trade_in_value(world) : 0) - new_price(*command.def);
}

}  // namespace

std::vector<std::shared_ptr<const ShipDef>> ships_for_sale(const World& world, const PortEntry& entry) {
  return stock_of<ShipDef>(world, entry, new_price);
}

Credits new_price(const ShipDef& def) { return to_credits(std::ceil(price_with(def, stock_mounts(def)))); }

StoredShip as_stored(const World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  StoredShip stored{world.career->last_port, ship.def, ship.mounts, ship.armour, ship.fuel, ship.serial,
                    ship.given_name};
  for (Mount& mount : stored.mounts) mount.busy = false;
  return stored;
}

void restore_stored(Ship& ship, const StoredShip& stored) {
  ship.serial = stored.serial;
  ship.given_name = stored.given_name;
  ship.armour = std::min(ship.armour, stored.armour);
  ship.fuel = std::min(ship.fuel, stored.fuel);
}

Refusal hangar_refusal(const World& world, std::size_t index) {
  if (index >= world.career->hangar.size()) return tr("you have no such ship");
  const StoredShip& ship = world.career->hangar[index];
  if (ship.def->missing) return tr("its mod is not loaded");
  const PortEntry* kept_at = world.catalog->atlas.find_port(ship.port);
  // A ship whose port has gone with its mod can be collected anywhere.
  return kept_at == nullptr || kept_at == port_of(world) ? Refusal() : tr("it is at {}", tr_data(kept_at->name()));
}

Credits resale_value(const World& world, const StoredShip& ship) {
  const TradeRules& rules = world.rules->trade;
  const double damage = clamp01(1 - ship.armour / stats_with(*ship.def, ship.mounts).armour);
  Credits value = to_credits(std::floor(ship.def->price * (rules.hull_resale - damage * rules.repair)));
  for (const Mount& mount : ship.mounts) value += resale_value(world, mount);
  return value;
}

Credits trade_in_value(const World& world) {
  StoredShip ship = as_stored(world, world.player);
  std::erase_if(ship.mounts, is_gear);
  return resale_value(world, ship);
}

Refusal check(const World& world, const BuyShip& command) {
  const PortEntry& here = *port_of(world);
  if (!is_sold_at(world, here, *command.def)) return tr("that is not sold at {}", tr_data(here.name()));
  if (Refusal refusal = rank_refusal(world, command.def->rank); !refusal.empty()) return refusal;
  const auto gear = static_cast<std::size_t>(std::ranges::count_if(world.ships[world.player.slot].mounts, is_gear));
  if (command.trade_in && world.career->locker.size() + gear > kMaxInLocker)
    return tr("your locker has no room for your gear");
  const Refusal refusal = loadout_refusal(world, stats_with(*command.def, stock_mounts(*command.def)));
  return refusal.empty() ? payment_refusal(*world.career, purchase_value(world, command)) : refusal;
}

void apply(World& world, const BuyShip& command) {
  transact(*world.career, purchase_value(world, command), Account::kShips);
  StoredShip old = as_stored(world, world.player);
  move_into(world, {"", command.def, stock_mounts(*command.def), HUGE_VAL, HUGE_VAL, ++world.last_serial});
  bring_gear(world, old);
  if (!command.trade_in) return world.career->hangar.push_back(std::move(old));
  for (const Mount& mount : old.mounts) {
    if (is_gear(mount)) apply(world, GiveOutfit{mount.outfit});
  }
}

Refusal check(const World& world, const SwitchShip& command) {
  if (Refusal refusal = hangar_refusal(world, command.index); !refusal.empty()) return refusal;
  const StoredShip& stored = world.career->hangar[command.index];
  return loadout_refusal(world, stats_with(*stored.def, stored.mounts));
}

void apply(World& world, const SwitchShip& command) {
  move_into(world, std::exchange(world.career->hangar[command.index], as_stored(world, world.player)));
  bring_gear(world, world.career->hangar[command.index]);
}

Refusal check(const World& world, const SellShip& command) {
  if (Refusal refusal = hangar_refusal(world, command.index); !refusal.empty()) return refusal;
  const PortEntry& here = *port_of(world);
  if (here.port().salvage == 0 && ships_for_sale(world, here).empty())
    return tr("nobody at {} buys ships", tr_data(here.name()));
  return payment_refusal(*world.career, resale_value(world, world.career->hangar[command.index]));
}

void apply(World& world, const SellShip& command) {
  std::vector<StoredShip>& hangar = world.career->hangar;
  transact(*world.career, resale_value(world, hangar[command.index]), Account::kShips);
  hangar.erase(hangar.begin() + static_cast<std::ptrdiff_t>(command.index));
}

Refusal check(const World& world, const GiveShip& /*command*/) {
  if (world.career->hangar.size() < kMaxStored) return {};
  return tr("the limit of {} stored ships is reached", number_text(kMaxStored));
}

void apply(World& world, const GiveShip& command) {
  const std::vector<Mount> mounts = stock_mounts(*command.def);
  const Stats stats = stats_with(*command.def, mounts);
  world.career->hangar.push_back(
      {world.career->last_port, command.def, mounts, stats.armour, stats.fuel, ++world.last_serial});
}

}  // namespace towline
