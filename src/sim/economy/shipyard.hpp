#pragma once

#include <array>
#include <memory>
#include <vector>

#include "content/defs/catalog.hpp"
#include "sim/state/career.hpp"
#include "sim/state/command.hpp"

namespace towline {

// Buying, selling and storing ships, at the port where the player is landed.

/// The ships that a port sells, cheapest first.
std::vector<std::shared_ptr<const ShipDef>> ships_for_sale(const World& world, const PortEntry& entry);

/// The price of a new ship with its stock outfits.
Credits new_price(const ShipDef& def);

/// A ship as it would be stored at the port where the player last landed.
StoredShip as_stored(const World& world, ShipId id);

/// Gives a ship that has just been made from `stored` the identity, the damage and the fuel that it had.
void restore_stored(Ship& ship, const StoredShip& stored);

/// Why the player cannot have the ship at this index in the hangar, at the port where the player is.
Refusal hangar_refusal(const World& world, std::size_t index);

/// What a shipyard allows for the ship that the player flies. The player keeps its gear.
Credits trade_in_value(const World& world);

/// What a ship sells for with its outfits, less the cost of its damage.
Credits resale_value(const World& world, const StoredShip& ship);

/// The old ship is sold with `trade_in`, and otherwise stored.
struct BuyShip {
  static constexpr std::array kForm{"buy_ship", "def", "trade_in"};
  static constexpr Needs kNeeds = Needs::kPort;
  std::shared_ptr<const ShipDef> def;
  bool trade_in = false;

  [[nodiscard]] bool valid() const { return def != nullptr; }
};
Refusal check(const World& world, const BuyShip& command);
void apply(World& world, const BuyShip& command);

/// Stores the ship that the player flies, and takes another from the hangar.
struct SwitchShip {
  static constexpr std::array kForm{"switch_ship", "index"};
  static constexpr Needs kNeeds = Needs::kPort;
  std::size_t index = 0;  ///< A place in the hangar.
};
Refusal check(const World& world, const SwitchShip& command);
void apply(World& world, const SwitchShip& command);

struct SellShip {
  static constexpr std::array kForm{"sell_ship", "index"};
  static constexpr Needs kNeeds = Needs::kPort;
  std::size_t index = 0;  ///< A place in the hangar.
};
Refusal check(const World& world, const SellShip& command);
void apply(World& world, const SellShip& command);

/// Leaves a new ship for the player at the last port. It is for scripts.
struct GiveShip {
  static constexpr std::array kForm{"give_ship", "def"};
  static constexpr Needs kNeeds = Needs::kCareer;
  std::shared_ptr<const ShipDef> def;

  [[nodiscard]] bool valid() const { return def != nullptr; }
};
Refusal check(const World& world, const GiveShip& command);
void apply(World& world, const GiveShip& command);

}  // namespace towline
