#include "content/commodity_def.hpp"

#include "content/catalog.hpp"

namespace towline {

void walk(Schema& s, CommodityDef& commodity) {
  s.text({"name", "The name that players see.", kRequired}, commodity.name, kLongestName);
  s.number({"price", "What a tonne is usually worth.", kRequired}, commodity.price, {0, 1e12, "credits"});
}

double tonnes_in(const Cargo& cargo) {
  double tonnes = 0;
  for (const Lot& lot : cargo) tonnes += lot.tonnes;
  return tonnes;
}

void walk_cargo(Schema& s, std::string_view name, std::string_view meaning, Cargo& cargo) {
  if (s.documenting()) {
    s.raw({name, meaning}, "whole tonnes by id in `commodities/`");
    return;
  }
  s.record({name}, [&](Schema& lots) {
    for (const std::string& id : s.catalog().names.at(std::string(CommodityDef::kFolder))) {
      Lot lot{s.catalog().find<CommodityDef>(id)};
      if (lots.whole({id}, lot.tonnes, {0, kHeaviest, "t"}) && lot.tonnes > 0 && lot.commodity) cargo.push_back(lot);
    }
  });
}

}  // namespace towline
