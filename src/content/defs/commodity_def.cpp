#include "content/defs/commodity_def.hpp"

#include <algorithm>

#include "content/defs/catalog.hpp"

namespace towline {

void walk(Schema& s, CommodityDef& commodity) {
  s.text({"name", "The name that players see.", kRequired}, commodity.name, kMaxNameLength);
  s.number({"price", "What a tonne is usually worth.", kRequired}, commodity.price, {0, 1e12, "credits"});
  s.number({"swing",
            "How far its price moves with a port's demand: up by this share at 1, and down in the same ratio at -1."},
           commodity.swing, {0, 10});
}

double tonnes_in(const Cargo& cargo) {
  double tonnes = 0;
  for (const CargoItem& lot : cargo) tonnes += lot.tonnes;
  return tonnes;
}

int tonnes_of(const Cargo& cargo, const CommodityDef& commodity) {
  const auto held =
      std::ranges::find_if(cargo, [&](const CargoItem& lot) { return lot.commodity.get() == &commodity; });
  return held != cargo.end() ? held->tonnes : 0;
}

void add_cargo(Cargo& cargo, const CargoItem& lot) {
  const auto held = std::ranges::find(cargo, lot.commodity, &CargoItem::commodity);
  if (held != cargo.end()) {
    held->tonnes += lot.tonnes;
  } else {
    cargo.push_back(lot);
  }
  std::erase_if(cargo, [](const CargoItem& left) { return left.tonnes == 0; });
}

void walk_cargo(Schema& s, std::string_view name, std::string_view meaning, Cargo& cargo) {
  if (s.documenting()) {
    s.raw({name, meaning}, "whole tonnes by id in `commodities/`", "table<string, integer>");
    return;
  }
  s.record({name}, [&](Schema& lots) {
    for (const std::string& id : catalog_of(s).names.at(std::string(CommodityDef::kFolder))) {
      CargoItem lot{catalog_of(s).find<CommodityDef>(id)};
      if (lots.whole({id}, lot.tonnes, {0, kMaxMass, "t"}) && lot.tonnes > 0 && lot.commodity) cargo.push_back(lot);
    }
  });
}

}  // namespace towline
