#include "sim/economy/derived_stats.hpp"

#include <algorithm>
#include <limits>

#include "content/defs/fitting.hpp"
#include "core/maths.hpp"
#include "physics/forces/drive.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/flight/hull.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

/// Above vmax the excess e obeys e' = -b - k e, so it is gone after ln(1 + k e / b) / k, and integrating that equation
/// gives the distance. Below vmax the braking is constant.
double stopping_distance(double top_speed, double vmax, double k, double braking) {
  if (braking == 0) return top_speed == 0 ? 0 : kNever;
  const double excess = top_speed - vmax;
  const double time = logarithm(1 + k * excess / braking) / k;
  return vmax * time + (excess - braking * time) / k + square(vmax) / (2 * braking);
}

}  // namespace

DerivedStats derived_stats(const ShipDef& def) { return derived_stats(def, stock_mounts(def)); }

DerivedStats derived_stats(const ShipDef& def, const std::vector<Mount>& mounts) {
  const Stats ship = stats_with(def, mounts);
  DerivedStats figures{ship, price_with(def, mounts)};
  figures.acceleration = ship.thrust / figures.mass;
  figures.reverse_acceleration = ship.reverse_thrust / figures.mass;
  figures.strafe_acceleration = ship.strafe_thrust / figures.mass;
  figures.top_speed = terminal_speed(ship.speed, figures.acceleration, ship.stabilization);
  figures.time_to_speed = figures.acceleration > 0 ? ship.speed / figures.acceleration : kNever;
  figures.half_turn_time = ship.turn > 0 ? 180 / ship.turn : kNever;
  figures.stopping_distance =
      stopping_distance(figures.top_speed, ship.speed, ship.stabilization, figures.reverse_acceleration);
  for (const Mount& mount : mounts) {
    const OutfitDef& outfit = *mount.outfit;
    if (outfit.kind == OutfitKind::kHarpoon)
      figures.line_strength = std::max(figures.line_strength, outfit.harpoon.strength);
    if (is_weapon(outfit.kind)) figures.firepower += outfit.weapon.damage / outfit.weapon.delay;
  }
  figures.towing_power = std::min(ship.thrust, kWorkingLoad * figures.line_strength);
  return figures;
}

}  // namespace towline
