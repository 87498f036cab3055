#include "sim/economy/shipyard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/maths.hpp"
#include "sim/economy/outfitter.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"

namespace towline {
namespace {

/// The player's ship keeps its id, so that whatever follows or hunts it still does.
void move_into(World& world, const StoredShip& stored) {
  detach_all_lines(world, world.player);
  set_hull(world, world.player, stored.def, stored.mounts);
  Ship& ship = world.ships[world.player.slot];
  ship.armour = std::min(ship.armour, stored.armour);
  ship.fuel = std::min(ship.fuel, stored.fuel);
}

std::string hangar_refusal(const World& world, std::size_t index) {
  if (index >= world.career->hangar.size()) return "you have no such ship";
  const StoredShip& ship = world.career->hangar[index];
  if (ship.def->missing) return "its mod is not loaded";
  const PortEntry* kept_at = world.catalog->atlas.find_port(ship.port);
  // One whose port has gone with its mod can be had anywhere.
  return kept_at == nullptr || kept_at == port_of(world) ? "" : fmt::format("it is at {}", kept_at->name());
}

}  // namespace

std::vector<std::shared_ptr<const ShipDef>> ships_for_sale(const Catalog& catalog, const PortEntry& port_entry) {
  return sold_at<ShipDef>(catalog, port_entry, new_price);
}

Credits new_price(const ShipDef& def) { return to_credits(std::ceil(price_with(def, stock_mounts(def)))); }

StoredShip as_stored(const World& world) {
  const Ship& ship = world.ships[world.player.slot];
  StoredShip stored{world.career->last_port, ship.def, ship.mounts, ship.armour, ship.fuel};
  for (Mount& mount : stored.mounts) mount.busy = false;
  return stored;
}

Credits resale_value(const World& world, const StoredShip& ship) {
  const TradeRules& rules = world.rules->trade;
  const double damage = clamp01(1 - ship.armour / stats_with(*ship.def, ship.mounts).armour);
  Credits value = to_credits(std::floor(ship.def->price * (rules.hull_resale - damage * rules.repair)));
  for (const Mount& mount : ship.mounts) value += resale_value(world, mount);
  return value;
}

std::string buy_ship(World& world, const std::shared_ptr<const ShipDef>& def, bool trade_in) {
  const PortEntry& port_entry = *port_of(world);
  if (!port_entry.answers_to(def->sold_at)) return fmt::format("that is not sold at {}", port_entry.name());
  const StoredShip bought{"", def, stock_mounts(*def), HUGE_VAL, HUGE_VAL};
  const StoredShip old = as_stored(world);
  std::string refusal = loadout_refusal(world, stats_with(*def, bought.mounts));
  if (refusal.empty()) refusal = transact(*world.career, (trade_in ? resale_value(world, old) : 0) - new_price(*def));
  if (!refusal.empty()) return refusal;
  if (!trade_in) world.career->hangar.push_back(old);
  move_into(world, bought);
  return "";
}

std::string switch_ship(World& world, std::size_t index) {
  if (std::string refusal = hangar_refusal(world, index); !refusal.empty()) return refusal;
  StoredShip& stored = world.career->hangar[index];
  if (std::string refusal = loadout_refusal(world, stats_with(*stored.def, stored.mounts)); !refusal.empty())
    return refusal;
  move_into(world, std::exchange(stored, as_stored(world)));
  return "";
}

std::string sell_ship(World& world, std::size_t index) {
  if (std::string refusal = hangar_refusal(world, index); !refusal.empty()) return refusal;
  const PortEntry& port_entry = *port_of(world);
  if (port_entry.port().salvage == 0 && ships_for_sale(*world.catalog, port_entry).empty())
    return fmt::format("nobody at {} buys ships", port_entry.name());
  std::vector<StoredShip>& hangar = world.career->hangar;
  std::string refusal = transact(*world.career, resale_value(world, hangar[index]));
  if (refusal.empty()) hangar.erase(hangar.begin() + static_cast<std::ptrdiff_t>(index));
  return refusal;
}

}  // namespace towline
