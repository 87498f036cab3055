#include "content/defs/fitting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/assert.hpp"

namespace towline {
namespace {

void limit_thrusts(Stats& stats) {
  for (double* thrust : {&stats.thrust, &stats.reverse_thrust, &stats.strafe_thrust}) {
    *thrust = std::min(*thrust, kMaxAcceleration * std::max(stats.mass, kMinMass));
  }
}

}  // namespace

Stats fitted_stats(const Stats& hull, const std::vector<const OutfitDef*>& outfits) {
  Stats stats = hull;
  TOWLINE_ASSERT(std::ranges::count(outfits, nullptr) == 0);
  for (const OutfitDef* outfit : outfits) stats.mass += outfit->mass;
  for (std::size_t i = 0; i < kStats.size(); ++i) {
    double& stat = stats.*kStats[i].member;
    for (const OutfitDef* outfit : outfits) stat += outfit->changes[i].add;
    for (const OutfitDef* outfit : outfits) stat *= outfit->changes[i].multiply;
    if (&stat != &stats.mass) stat = std::clamp(stat, kStats[i].low, kStats[i].high);
  }
  limit_thrusts(stats);
  return stats;
}

Stats edited_stats(Stats stats, std::span<const StatEdit> edits) {
  for (const StatInfo& info : kStats) {
    double& stat = stats.*info.member;
    for (const StatEdit& edit : edits) stat += edit.stat == info.name ? edit.add : 0;
    for (const StatEdit& edit : edits) stat *= edit.stat == info.name ? edit.multiply : 1;
    stat = std::clamp(stat, info.low, info.high);
  }
  limit_thrusts(stats);
  return stats;
}

std::string mass_fault(const Stats& fitted) {
  if (fitted.mass >= kMinMass && fitted.mass <= 2 * kMaxMass) return "";
  return fmt::format("with its outfits the ship's 'mass' must be from {} to 2e9 t, but is {:g}", kMinMass, fitted.mass);
}

std::vector<const OutfitDef*> stock_outfits(const ShipDef& ship) {
  std::vector<const OutfitDef*> outfits;
  for (const Slot& slot : ship.slots) {
    if (slot.outfit) outfits.push_back(slot.outfit.get());
  }
  return outfits;
}

}  // namespace towline
