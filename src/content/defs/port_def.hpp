#pragma once

#include <memory>
#include <string>
#include <vector>

#include "content/schema/definition.hpp"

namespace towline {

struct CommodityDef;
struct FactionDef;
struct ShipDef;

/// Something that a port trades.
struct MarketItem {
  std::shared_ptr<const CommodityDef> commodity;
  double demand = 0;  ///< From -1, made here, to 1, wanted here.
};

/// What a planet or station has for those who land. Its id, name and place are those of its landmark.
struct Port {
  std::string description;
  std::shared_ptr<const FactionDef> faction;
  std::vector<std::string> tags;
  std::vector<MarketItem> market;  ///< Cheapest first.
  double size = 1;
  double salvage = 0;
  std::vector<std::shared_ptr<const ShipDef>> escorts;

  /// Null if it is not traded here.
  [[nodiscard]] const MarketItem* ware(const CommodityDef& commodity) const;
};

void walk_port(Schema& schema, Port& port);

}  // namespace towline
