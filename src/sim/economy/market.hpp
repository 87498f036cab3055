#pragma once

#include <optional>
#include <string>

#include "sim/state/career.hpp"

namespace towline {

/// What a tonne is worth at a port just now, between what it is bought and sold for.
double market_price(const World& world, const PortEntry& port_entry, const MarketItem& ware);

/// The change in the player's money from buying this many tonnes, or with a negative number selling them. The price
/// moves with each tonne, so a large lot gets the same as the same tonnes in small ones.
Credits trade_value(const World& world, const PortEntry& port_entry, const MarketItem& ware, int tonnes);

/// As much as the player has the room and the money for, where the player is landed.
int most_to_buy(const World& world, const MarketItem& ware);
int most_to_sell(const World& world, const CommodityDef& commodity);

/// Buys, or with negative tonnes sells, where the player is landed. Returns why not, if it cannot.
std::string trade(World& world, const std::shared_ptr<const CommodityDef>& commodity, int tonnes);

struct SellOffer {
  const PortEntry* port_entry = nullptr;
  Credits price = 0;  ///< For the first tonne.
  int jumps = 0;
};

/// Of the other ports that the player knows and may land at, the one that pays most. The nearer wins a tie.
std::optional<SellOffer> best_sell_offer(const World& world, const CommodityDef& commodity);

/// The size of a `PriceImpact` now.
double price_impact_at(const World& world, const PortEntry& port_entry, const std::string& goods);

/// Notes that goods of this usual worth, in credits, came to a port or, if it is negative, left it.
void add_supply(World& world, const PortEntry& port_entry, const std::string& goods, double worth);

}  // namespace towline
