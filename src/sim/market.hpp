#pragma once

#include <optional>
#include <string>

#include "sim/career.hpp"

namespace towline {

/// What a tonne is worth at a port just now, between what it is bought and sold for.
double market_price(const World& world, const Harbour& harbour, const Ware& ware);

/// The change in the player's money from buying this many tonnes, or with a negative number selling them. The price
/// moves with each tonne, so a large lot gets the same as the same tonnes in small ones.
Credits trade_value(const World& world, const Harbour& harbour, const Ware& ware, int tonnes);

/// As much as the player has the room and the money for, where the player is landed.
int most_to_buy(const World& world, const Ware& ware);
int most_to_sell(const World& world, const CommodityDef& commodity);

/// Buys, or with negative tonnes sells, where the player is landed. Returns why not, if it cannot.
std::string trade(World& world, const std::shared_ptr<const CommodityDef>& commodity, int tonnes);

struct Outlet {
  const Harbour* harbour = nullptr;
  Credits price = 0;  ///< For the first tonne.
  int jumps = 0;
};

/// Of the other ports that the player knows and may land at, the one that pays most. The nearer wins a tie.
std::optional<Outlet> best_outlet(const World& world, const CommodityDef& commodity);

/// The size of a `Glut` now.
double glut_at(const World& world, const Harbour& harbour, const std::string& goods);

/// Notes that goods of this usual worth, in credits, came to a port or, if it is negative, left it.
void add_supply(World& world, const Harbour& harbour, const std::string& goods, double worth);

}  // namespace towline
