#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "content/schema/definition.hpp"

namespace towline {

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
void fields(CargoItem& lot, Visit& visit) {
  visit("commodity", lot.commodity);
  visit("tonnes", lot.tonnes);
}

/// No lot is empty, and no commodity has two.
using Cargo = std::vector<CargoItem>;

double tonnes_in(const Cargo& cargo);

int tonnes_of(const Cargo& cargo, const CommodityDef& commodity);

/// Adds a lot, or with negative tonnes takes away some that is there.
void add_cargo(Cargo& cargo, const CargoItem& lot);

/// A field such as `cargo = { grain = 8 }`.
void walk_cargo(Schema& schema, std::string_view name, std::string_view meaning, Cargo& cargo);

}  // namespace towline
