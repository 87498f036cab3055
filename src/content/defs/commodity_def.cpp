#include "content/defs/commodity_def.hpp"

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "core/assert.hpp"

namespace towline {

void walk(Schema& s, CommodityDef& commodity) {
  s.shown_text({"name", "The name that players see.", kRequired}, commodity.name, kMaxNameLength);
  s.number({"price", "What a tonne is usually worth.", kRequired}, commodity.price, {0, 1e12, "credits"});
  s.number({"swing",
            "How far the price moves with a port's [demand](systems.md#prices): up by this share at a demand of 1, and "
            "down in the same ratio at -1."},
           commodity.swing, {0, 10});
  s.noun(
      {"unit",
       "What to call one tonne of it, such as `{ \"crate of tea\", \"crates of tea\" }`. Players then see a count of "
       "these in place of a weight."},
      commodity.unit, kMaxNameLength);
}

double tonnes_in(const Cargo& cargo) {
  double tonnes = 0;
  for (const CargoItem& item : cargo) tonnes += item.tonnes;
  return tonnes;
}

int tonnes_of(const Cargo& cargo, const CommodityDef& commodity) {
  const auto held =
      std::ranges::find_if(cargo, [&](const CargoItem& item) { return item.commodity.get() == &commodity; });
  return held != cargo.end() ? held->tonnes : 0;
}

void add_cargo(Cargo& cargo, const CargoItem& item) {
  const auto held = std::ranges::find(cargo, item.commodity, &CargoItem::commodity);
  TOWLINE_ASSERT(item.commodity != nullptr);
  TOWLINE_ASSERT(item.tonnes >= 0 || (held != cargo.end() && held->tonnes >= -item.tonnes));
  if (held != cargo.end()) {
    held->tonnes += item.tonnes;
  } else {
    cargo.push_back(item);
  }
  std::erase_if(cargo, [](const CargoItem& left) { return left.tonnes == 0; });
}

Text amount_text(const CommodityDef& commodity, int tonnes) {
  if (commodity.unit.empty()) return amount_figure(commodity, tonnes);
  Text unit = commodity.unit;
  unit.count = tonnes;
  return trc("a number and what it counts", "{} {}", number_text(tonnes), unit);
}

Text amount_figure(const CommodityDef& commodity, int tonnes) {
  return commodity.unit.empty() ? trc("tonnes", "{} t", number_text(tonnes)) : number_text(tonnes);
}

Text amount_text(const Cargo& cargo) {
  double weighed = 0;
  for (const CargoItem& item : cargo) weighed += item.commodity->unit.empty() ? item.tonnes : 0;
  Text all = weighed > 0 || cargo.empty() ? trc("tonnes", "{} t", number_text(weighed)) : Text{};
  for (const CargoItem& item : cargo) {
    if (item.commodity->unit.empty()) continue;
    const Text counted = amount_text(*item.commodity, item.tonnes);
    all = all.empty() ? counted : tr("{} and {}", all, counted);
  }
  return all;
}

bool has_counted(const Cargo& cargo) {
  return std::ranges::any_of(cargo, [](const CargoItem& item) { return !item.commodity->unit.empty(); });
}

void walk_cargo(Schema& s, std::string_view name, std::string_view meaning, Cargo& cargo) {
  if (s.documenting()) {
    s.raw({name, meaning}, "whole tonnes by id in `commodities/`", "table<string, integer>");
    return;
  }
  s.by_id({name}, CommodityDef::kFolder, [&](Schema& amounts, const Field& entry, std::string_view id) {
    CargoItem item{catalog_of(s).find<CommodityDef>(id)};
    if (amounts.whole(entry, item.tonnes, {0, kMaxMass, "t"}) && item.tonnes > 0 && item.commodity)
      cargo.push_back(item);
  });
}

}  // namespace towline
