#include "content/defs/port_def.hpp"

#include <algorithm>

#include "content/defs/catalog.hpp"

namespace towline {
namespace {

void walk_market(Schema& s, std::vector<MarketItem>& market) {
  if (s.documenting()) {
    s.raw({"market",
           "The commodities that the port trades, and its demand for each: -1 means made here, 0 usual and 1 wanted "
           "here."},
          "-3 to 3 by id in `commodities/`", "table<string, number>");
    return;
  }
  s.by_id({"market"}, CommodityDef::kFolder, [&](Schema& wares, const Field& entry, std::string_view id) {
    MarketItem ware{catalog_of(s).find<CommodityDef>(id)};
    if (wares.number(entry, ware.demand, {-3, 3}) && ware.commodity) market.push_back(ware);
  });
  std::ranges::stable_sort(market, {}, [](const MarketItem& ware) { return ware.commodity->price; });
}

}  // namespace

const MarketItem* Port::ware(const CommodityDef& commodity) const {
  const auto found =
      std::ranges::find_if(market, [&](const MarketItem& ware) { return ware.commodity.get() == &commodity; });
  return found != market.end() ? &*found : nullptr;
}

void walk_port(Schema& s, Port& port) {
  s.shown_text({"description", "What the player reads on landing."}, port.description, kMaxProseLength);
  link(s, {"faction", "The port's owner. The port is closed to this faction's enemies.", "the system's"}, port.faction);
  s.texts({"tags", "Words of your choosing, for `sold_at` and for missions."}, port.tags);
  walk_market(s, port.market);
  s.number({"size", "The size of the market. Trading moves the prices of a larger market less."}, port.size,
           {0.01, 1000});
  s.number({"salvage", "The port's salvage yard pays this many times the usual price. 0 means no yard."}, port.salvage,
           {0, 10});
  s.whole({"stores", "How many loads the player may [keep](company.md#the-yard) here."}, port.stores, {0, 100});
  s.number({"mending", "A load in the stores regains this share of its armour."}, port.mending, {0, 1, "per second"});
  s.number({"upkeep", "Multiplies the price of fuel and repairs."}, port.upkeep, {0, 10});
  constexpr std::size_t kMaxBerths = 8;
  if (std::vector<Berth> berths;
      s.list({"berths", "Where a load can be [berthed by hand](salvage.md#berths). An empty list means nowhere.",
              "one, if the port has a salvage yard"},
             berths, kMaxBerths, walk_berth))
    port.berths = std::move(berths);
  std::vector<std::string> escorts;
  s.references({"escorts", "The ships for hire."}, escorts, ShipDef::kFolder);
  for (const std::string& id : escorts) {
    if (auto ship = catalog_of(s).find<ShipDef>(id)) port.escorts.push_back(std::move(ship));
  }
}

}  // namespace towline
