#pragma once

#include <string>
#include <vector>

#include "sim/state/career.hpp"

namespace towline {

// Buying, selling and storing ships, where the player is landed. What returns a string returns why not.

/// Cheapest first.
std::vector<std::shared_ptr<const ShipDef>> ships_for_sale(const Catalog& catalog, const PortEntry& port_entry);

/// With its stock outfits.
Credits new_price(const ShipDef& def);

/// The ship that the player flies, as it would be stored here.
StoredShip as_stored(const World& world);

/// With its outfits, and less its damage.
Credits resale_value(const World& world, const StoredShip& ship);

/// The old ship is sold with `trade_in`, and otherwise stored.
std::string buy_ship(World& world, const std::shared_ptr<const ShipDef>& def, bool trade_in);

/// `index` is a place in the hangar.
std::string switch_ship(World& world, std::size_t index);
std::string sell_ship(World& world, std::size_t index);

}  // namespace towline
