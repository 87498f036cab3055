#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "content/schema/definition.hpp"

namespace towline {

/// Defines a good that ships carry and ports trade.
struct CommodityDef : Definition {
  static constexpr std::string_view kFolder = "commodities";

  std::string name;
  double price = 0;
  double swing = 0.2;
};

void walk(Schema& schema, CommodityDef& commodity);

struct CargoItem {
  std::shared_ptr<const CommodityDef> commodity;
  int tonnes = 0;
};

template <class Visit>
void fields(CargoItem& item, Visit& visit) {
  visit("commodity", item.commodity);
  visit("tonnes", item.tonnes);
}

/// Lists what a hold contains. No item is empty, and no commodity appears twice.
using Cargo = std::vector<CargoItem>;

double tonnes_in(const Cargo& cargo);

int tonnes_of(const Cargo& cargo, const CommodityDef& commodity);

/// Adds an item to the cargo. Negative tonnes remove cargo, which must be there.
void add_cargo(Cargo& cargo, const CargoItem& item);

/// Walks a field such as `cargo = { grain = 8 }`.
void walk_cargo(Schema& schema, std::string_view name, std::string_view meaning, Cargo& cargo);

}  // namespace towline
