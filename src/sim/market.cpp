#include "sim/market.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "content/catalog.hpp"
#include "core/maths.hpp"
#include "sim/boarding.hpp"
#include "sim/landing.hpp"
#include "sim/world.hpp"

namespace towline {
namespace {

/// Keeps every price finite, however much is traded.
constexpr double kLargestGlut = 50;
/// A smaller one is forgotten.
constexpr double kSmallestGlut = 1e-4;

double depth_of(const World& world, const Harbour& harbour) { return world.rules->trade.depth * harbour.port().size; }

double faded_size(const World& world, const Glut& glut) {
  return glut.size * exponential(std::max((glut.at - world.time()) / world.rules->trade.recovery, -kLargestGlut));
}

/// The mean of e to the power of t, for t from 0 to x.
double mean_growth(double x) {
  if (x > kLargestGlut) return HUGE_VAL;
  return std::abs(x) < 1e-6 ? 1 + x / 2 : (exponential(std::max(x, -kLargestGlut)) - 1) / x;
}

}  // namespace

double glut_at(const World& world, const Harbour& harbour, const std::string& goods) {
  for (const Glut& glut : world.career->gluts) {
    if (glut.port == harbour.id() && glut.goods == goods) return faded_size(world, glut);
  }
  return 0;
}

void add_supply(World& world, const Harbour& harbour, const std::string& goods, double worth) {
  const double size = glut_at(world, harbour, goods) + worth / depth_of(world, harbour);
  std::vector<Glut>& gluts = world.career->gluts;
  std::erase_if(gluts, [&](const Glut& glut) {
    return (glut.port == harbour.id() && glut.goods == goods) ||
           (glut.at < world.time() && std::abs(faded_size(world, glut)) < kSmallestGlut);
  });
  gluts.push_back({harbour.id(), goods, std::clamp(size, -kLargestGlut, kLargestGlut), world.time()});
}

double market_price(const World& world, const Harbour& harbour, const Ware& ware) {
  const CommodityDef& commodity = *ware.commodity;
  return commodity.price *
         exponential(ware.demand * logarithm(1 + commodity.swing) - glut_at(world, harbour, commodity.id));
}

Credits trade_value(const World& world, const Harbour& harbour, const Ware& ware, int tonnes) {
  const double margin = world.rules->trade.margin;
  const double worth = market_price(world, harbour, ware) * std::abs(tonnes) *
                       mean_growth(tonnes * ware.commodity->price / depth_of(world, harbour));
  return tonnes > 0 ? -to_credits(std::ceil(worth * (1 + margin))) : to_credits(std::floor(worth * (1 - margin)));
}

int most_to_buy(const World& world, const Ware& ware) {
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

std::string trade(World& world, const std::shared_ptr<const CommodityDef>& commodity, int tonnes) {
  const Harbour& harbour = *port_of(world);
  const Ware* ware = harbour.port().ware(*commodity);
  Ship& ship = world.ships[world.player.slot];
  if (ware == nullptr) return fmt::format("{} is not traded at {}", commodity->name, harbour.name());
  if (tonnes == 0) return "there is nothing to trade";
  if (tonnes > room_in_hold(ship)) return fmt::format("the hold has room for {} t", room_in_hold(ship));
  if (const int most = most_to_sell(world, *commodity); tonnes < -most)
    return fmt::format("you have {} t of it to sell", most);
  if (std::string refusal = transact(*world.career, trade_value(world, harbour, *ware, tonnes)); !refusal.empty())
    return refusal;

  add_supply(world, harbour, commodity->id, -tonnes * commodity->price);
  stow(ship.cargo, {commodity, tonnes});
  update_mass(world, world.player);
  world.events.push_back({.kind = EventKind::kTraded, .size = static_cast<double>(tonnes), .text = commodity->id});
  return "";
}

std::optional<Outlet> best_outlet(const World& world, const CommodityDef& commodity) {
  const Atlas& atlas = world.catalog->atlas;
  const std::map<std::string, int> jumps = atlas.jumps_from(*world.system);
  std::optional<Outlet> best;
  for (const std::string& id : world.career->known_ports) {
    const Harbour* harbour = atlas.find_port(id);
    const Ware* ware = harbour != nullptr ? harbour->port().ware(commodity) : nullptr;
    if (ware == nullptr || id == world.career->port || !jumps.contains(harbour->system->id) ||
        is_closed(world, *harbour))
      continue;
    const Outlet outlet{harbour, trade_value(world, *harbour, *ware, -1), jumps.at(harbour->system->id)};
    if (!best || std::pair(outlet.price, -outlet.jumps) > std::pair(best->price, -best->jumps)) best = outlet;
  }
  return best;
}

}  // namespace towline
