#include "sim/economy/market.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/maths.hpp"
#include "sim/economy/money.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/faction.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// Keeps every price finite, however much is traded.
constexpr double kMaxImpact = 50;
/// A price impact that has faded below this is forgotten.
constexpr double kMinImpact = 1e-4;

double depth_of(const World& world, const PortEntry& entry) { return world.rules->trade.depth * entry.port().size; }

double faded_size(const World& world, const PriceImpact& impact) {
  return impact.size * exponential(std::max((impact.at - world.time()) / world.rules->trade.recovery, -kMaxImpact));
}

/// The mean of e to the power of t, for t from 0 to x.
double mean_growth(double x) {
  if (x > kMaxImpact) return HUGE_VAL;
  return std::abs(x) < 1e-6 ? 1 + x / 2 : (exponential(std::max(x, -kMaxImpact)) - 1) / x;
}

}  // namespace

double price_impact_at(const World& world, const PortEntry& entry, const std::string& goods) {
  for (const PriceImpact& impact : world.career->price_impacts) {
    if (impact.port == entry.id() && impact.goods == goods) return faded_size(world, impact);
  }
  return 0;
}

void add_supply(World& world, const PortEntry& entry, const std::string& goods, double worth) {
  const double size = price_impact_at(world, entry, goods) + worth / depth_of(world, entry);
  std::vector<PriceImpact>& price_impacts = world.career->price_impacts;
  std::erase_if(price_impacts, [&](const PriceImpact& impact) {
    return (impact.port == entry.id() && impact.goods == goods) ||
           (impact.at < world.time() && std::abs(faded_size(world, impact)) < kMinImpact);
  });
  price_impacts.push_back({entry.id(), goods, std::clamp(size, -kMaxImpact, kMaxImpact), world.time()});
}

double market_price(const World& world, const PortEntry& entry, const MarketItem& ware) {
  const CommodityDef& commodity = *ware.commodity;
  return commodity.price *
         exponential(ware.demand * logarithm(1 + commodity.swing) - price_impact_at(world, entry, commodity.id));
}

Credits trade_value(const World& world, const PortEntry& entry, const MarketItem& ware, int tonnes) {
  const double margin = world.rules->trade.margin;
  const double worth = market_price(world, entry, ware) * std::abs(tonnes) *
                       mean_growth(tonnes * ware.commodity->price / depth_of(world, entry));
  return tonnes > 0 ? -to_credits(std::ceil(worth * (1 + margin))) : to_credits(std::floor(worth * (1 - margin)));
}

int most_to_buy(const World& world, const MarketItem& ware) {
  int low = 0;
  for (int high = room_in_hold(world.ships[world.player.slot]); low < high;) {
    const int middle = high - (high - low) / 2;
    if (-trade_value(world, *port_of(world), ware, middle) <= world.career->credits) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

int most_to_sell(const World& world, const CommodityDef& commodity) {
  int tonnes = tonnes_of(world.ships[world.player.slot].cargo, commodity);
  for (const Mission& mission : world.career->journal.missions) tonnes -= tonnes_of(mission.cargo, commodity);
  return std::max(tonnes, 0);
}

std::optional<SellOffer> best_sell_offer(const World& world, const CommodityDef& commodity) {
  const Atlas& atlas = world.catalog->atlas;
  const std::shared_ptr<const Jumps> jumps = atlas.jumps_from(*world.system);
  std::optional<SellOffer> best;
  for (const std::string& id : world.career->known_ports) {
    const PortEntry* entry = atlas.find_port(id);
    const MarketItem* ware = entry != nullptr ? entry->port().ware(commodity) : nullptr;
    if (ware == nullptr || id == world.career->port || !jumps->contains(entry->system->id) || is_closed(world, *entry))
      continue;
    const SellOffer outlet{entry, trade_value(world, *entry, *ware, -1), jumps->at(entry->system->id)};
    if (!best || std::pair(outlet.price, -outlet.jumps) > std::pair(best->price, -best->jumps)) best = outlet;
  }
  return best;
}

bool is_closed(const World& world, const PortEntry& entry) {
  return side_attitude(world, kPlayerSide, side_of(world, entry.port().faction.get())) == Attitude::kHostile;
}

Refusal check(const World& world, const Trade& command) {
  const auto& [commodity, tonnes] = command;
  const PortEntry& here = *port_of(world);
  const MarketItem* item = here.port().ware(*commodity);
  const int room = room_in_hold(world.ships[world.player.slot]);
  if (item == nullptr) return tr("{} is not traded at {}", tr_data(commodity->name), tr_data(here.name()));
  if (tonnes == 0) return tr("there is nothing to trade");
  if (tonnes > room) return tr("the hold has room for {}", amount_text(*commodity, room));
  if (const int most = most_to_sell(world, *commodity); tonnes < -most) {
    return commodity->unit.empty() ? tr("you have {} t of it to sell", most)
                                   : tr("you have {} to sell", amount_text(*commodity, most));
  }
  return payment_refusal(*world.career, trade_value(world, here, *item, tonnes));
}

void apply(World& world, const Trade& command) {
  const auto& [commodity, tonnes] = command;
  const PortEntry& here = *port_of(world);
  transact(*world.career, trade_value(world, here, *here.port().ware(*commodity), tonnes), Account::kTrade);
  add_supply(world, here, commodity->id, -tonnes * commodity->price);
  add_cargo(world.ships[world.player.slot].cargo, {commodity, tonnes});
  update_mass(world, world.player);
  world.events.emplace_back(Traded{commodity, tonnes});
}

}  // namespace towline
