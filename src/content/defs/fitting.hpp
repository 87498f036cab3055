#pragma once

#include <string>
#include <vector>

#include <span>
#include "content/defs/ship_def.hpp"

namespace towline {

/// Returns a hull's stats with these outfits fitted: every addition applies first, and then every multiplication. Each
/// stat is clamped to its range, except that a mass out of range is left for `mass_fault` to find.
Stats fitted_stats(const Stats& hull, const std::vector<const OutfitDef*>& outfits);

/// Returns fitted stats with these edits made, additions first. Every stat is clamped to its range.
Stats edited_stats(Stats stats, std::span<const StatEdit> edits);

/// Returns an error message if the mass is out of range, and otherwise an empty string.
std::string mass_fault(const Stats& fitted);

std::vector<const OutfitDef*> stock_outfits(const ShipDef& ship);

}  // namespace towline
