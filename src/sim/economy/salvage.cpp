#include "sim/economy/salvage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "sim/economy/market.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A yard pays this share of the usual price for cargo that it must cut out for itself.
constexpr double kCargoShare = 0.4;
/// A yard is glutted this many times sooner than a market.
constexpr double kYardShallowness = 12;

StoredShip restored(const World& world, const Ship& hull) {
  const Stats& stats = hull.stats;
  StoredShip ship{world.career->port, hull.def, hull.mounts, stats.armour, stats.fuel};
  for (Mount& mount : ship.mounts) mount = {mount.outfit, mount.at, mount.slot};
  return ship;
}

std::string yard_refusal(const World& world, ShipId id) {
  const PortEntry& port_entry = *port_of(world);
  if (port_entry.port().salvage == 0) return fmt::format("{} has no salvage yard", port_entry.name());
  if (std::ranges::count(towed_in(world), id) == 0) return "that has not been towed in";
  const Ship& ship = world.ships[id.slot];
  if (!ship.disabled) return "its crew would object";
  if (ship.claimed) return "it is somebody else's";
  return ship.owner_id > kScenarioOwner ? "it is wanted for a mission" : "";
}

std::string close_deal(World& world, ShipId id, Credits change) {
  std::string refusal = transact(*world.career, change);
  if (!refusal.empty()) return refusal;
  add_supply(world, *port_of(world), "", salvage_worth(world, world.ships[id.slot]) * kYardShallowness);
  remove_ship(world, id);
  return "";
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

double salvage_worth(const World& world, const Ship& ship) {
  const bool is_ship = ship.def->kind == HullKind::kShip;
  double worth = is_ship ? price_with(*ship.def, ship.mounts) * world.rules->trade.salvage : ship.def->price;
  for (const CargoItem& lot : ship.cargo) worth += lot.tonnes * lot.commodity->price * kCargoShare;
  return worth;
}

Credits salvage_offer(const World& world, ShipId id) {
  const PortEntry& port_entry = *port_of(world);
  const double rate = port_entry.port().salvage * exponential(-price_impact_at(world, port_entry, ""));
  return to_credits(std::floor(salvage_worth(world, world.ships[id.slot]) * rate));
}

Credits restoration_cost(const World& world, ShipId id) {
  return std::max<Credits>(resale_value(world, restored(world, world.ships[id.slot])) - salvage_offer(world, id), 0);
}

std::string sell_salvage(World& world, ShipId id) {
  std::string refusal = yard_refusal(world, id);
  if (!refusal.empty()) return refusal;
  const Credits offer = salvage_offer(world, id);
  std::string receipt =
      fmt::format("The yard paid {} for the {}.", credits_text(offer), world.ships[id.slot].def->name);
  refusal = close_deal(world, id, offer);
  if (refusal.empty()) post_message(world, std::move(receipt));
  return refusal;
}

std::string restore_hull(World& world, ShipId id) {
  if (std::string refusal = yard_refusal(world, id); !refusal.empty()) return refusal;
  if (world.ships[id.slot].def->kind != HullKind::kShip) return "that will never fly";
  StoredShip ship = restored(world, world.ships[id.slot]);
  std::string refusal = close_deal(world, id, -restoration_cost(world, id));
  if (refusal.empty()) world.career->hangar.push_back(std::move(ship));
  return refusal;
}

}  // namespace towline
