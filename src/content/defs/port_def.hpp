#pragma once

#include <memory>
#include <string>
#include <vector>

#include <optional>
#include "content/salvage/berth.hpp"
#include "content/schema/definition.hpp"

namespace towline {

struct CommodityDef;
struct FactionDef;
struct ShipDef;

/// Describes one commodity that a port trades.
struct MarketItem {
  std::shared_ptr<const CommodityDef> commodity;
  double demand = 0;  ///< Demand runs from -1 for a good that is made here to 1 for one that is wanted here.
};

/// Describes what a planet or station offers to those who land. Its id, name and position are those of its landmark.
struct Port {
  std::string description;
  std::shared_ptr<const FactionDef> faction;
  std::vector<std::string> tags;
  std::vector<MarketItem> market;  ///< The cheapest commodity comes first.
  double size = 1;
  double salvage = 0;
  int stores = 0;
  double mending = 0;  ///< A load in the stores regains this share of its armour each second.
  double upkeep = 1;
  std::optional<std::vector<Berth>> berths;  ///< These are the berths as written. The atlas has those in force.
  std::vector<std::shared_ptr<const ShipDef>> escorts;

  /// Returns the market's entry for a commodity, or null if the commodity is not traded here.
  [[nodiscard]] const MarketItem* ware(const CommodityDef& commodity) const;
};

void walk_port(Schema& schema, Port& port);

}  // namespace towline
