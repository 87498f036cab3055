#pragma once

#include <string>
#include <vector>

#include "content/defs/ship_def.hpp"

namespace towline {

/// A hull's stats with these outfits: every addition first, and then every multiplication. Each is kept within its
/// range, except that a mass out of range is left for `mass_fault` to find.
Stats fitted_stats(const Stats& hull, const std::vector<const OutfitDef*>& outfits);

/// Empty if the mass is within range.
std::string mass_fault(const Stats& fitted);

std::vector<const OutfitDef*> stock_outfits(const ShipDef& ship);

}  // namespace towline
