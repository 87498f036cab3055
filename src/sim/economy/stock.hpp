#pragma once

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "sim/state/world.hpp"

namespace towline {

/// Whether a port sells a ship or an outfit now.
template <class Def>
bool is_sold_at(const World& world, const PortEntry& entry, const Def& def) {
  if (!entry.matches_any(def.sold_at)) return false;
  return !def.sold_if || (world.career && contains_sorted(world.career->journal.unlocked, unlock_name(def)));
}

/// Returns the ships or outfits that a port sells, sorted by `price(def)` and then by id.
template <class Def, class Price>
std::vector<std::shared_ptr<const Def>> stock_of(const World& world, const PortEntry& entry, Price price) {
  std::vector<std::shared_ptr<const Def>> defs = world.catalog->all<Def>();
  std::erase_if(defs, [&](const auto& def) { return !is_sold_at(world, entry, *def); });
  std::ranges::stable_sort(defs, {}, [&](const auto& def) { return price(*def); });
  return defs;
}

}  // namespace towline
