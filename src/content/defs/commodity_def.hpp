#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "content/schema/definition.hpp"
#include "core/text.hpp"

namespace towline {

/// Defines a good that ships carry and ports trade.
struct CommodityDef : Definition {
  static constexpr std::string_view kFolder = "commodities";

  std::string name;
  double price = 0;
  double swing = 0.2;
  Text unit;  ///< What one tonne of it is called, with the plural. It is empty for goods that are shown by weight.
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

/// Returns an amount in the commodity's own unit, as in "12 t" or "12 passengers".
Text amount_text(const CommodityDef& commodity, int tonnes);

/// Returns an amount to show beside the commodity's name, as in "12 t", or "12" for what is counted.
Text amount_figure(const CommodityDef& commodity, int tonnes);

/// Returns the total weight of the goods and then each thing that is counted, as in "8 t and 12 passengers".
Text amount_text(const Cargo& cargo);

/// Returns whether any of the cargo is shown by count and not by weight.
bool has_counted(const Cargo& cargo);

/// Walks a field such as `cargo = { grain = 8 }`.
void walk_cargo(Schema& schema, std::string_view name, std::string_view meaning, Cargo& cargo);

}  // namespace towline
