#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "sim/state/career.hpp"
#include "sim/state/command.hpp"

namespace towline {

/// What a tonne is worth at a port just now, between what it is bought and sold for.
double market_price(const World& world, const PortEntry& entry, const MarketItem& item);

/// The change in the player's money from buying this many tonnes, or with a negative number selling them. The price
/// moves with each tonne, so a large lot gets the same as the same tonnes in small ones.
Credits trade_value(const World& world, const PortEntry& entry, const MarketItem& item, int tonnes);

/// As much as the player has the room and the money for, where the player is landed.
int most_to_buy(const World& world, const MarketItem& item);
int most_to_sell(const World& world, const CommodityDef& commodity);

struct SellOffer {
  const PortEntry* entry = nullptr;
  Credits price = 0;  ///< What the port pays for the first tonne.
  int jumps = 0;
};

/// Of the other ports that the player knows and may land at, the one that pays most. The nearer wins a tie.
std::optional<SellOffer> best_sell_offer(const World& world, const CommodityDef& commodity);

/// The size of a `PriceImpact` now.
double price_impact_at(const World& world, const PortEntry& entry, const std::string& goods);

/// Notes that goods of this usual worth, in credits, came to a port or, if it is negative, left it.
void add_supply(World& world, const PortEntry& entry, const std::string& goods, double worth);

/// Whether a port's faction is hostile to the player, and so refuses to let the player land.
bool is_closed(const World& world, const PortEntry& entry);

/// Event: the player bought `tonnes` of a commodity, or if that is negative sold them.
struct Traded {
  std::shared_ptr<const CommodityDef> commodity;
  int tonnes = 0;
};

/// Buys, or with negative tonnes sells.
struct Trade {
  static constexpr std::array kForm{"trade", "commodity", "tonnes"};
  static constexpr Needs kNeeds = Needs::kPort;
  static constexpr Range kTonnes{-kMaxMass, kMaxMass, "t"};
  std::shared_ptr<const CommodityDef> commodity;
  int tonnes = 0;

  [[nodiscard]] bool valid() const { return commodity && kTonnes.contains(tonnes); }
};
Refusal check(const World& world, const Trade& command);
void apply(World& world, const Trade& command);

}  // namespace towline
