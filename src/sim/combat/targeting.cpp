#include "sim/combat/targeting.hpp"

#include <algorithm>

#include "sim/flight/radar.hpp"

namespace towline {

ShipId choose_target(const World& world, ShipId ship, TargetChoice choice) {
  const auto counts = [&](BodyIndex i) {
    const Ship& other = world.ships[i];
    if (choice == TargetChoice::kNearestHostile)
      return !other.disabled && attitude(world, ship.slot, i) == Attitude::kHostile;
    return other.def->kind != HullKind::kRock && other.def->kind != HullKind::kDebris;
  };
  const bool round = choice == TargetChoice::kNext;
  const std::span<const ShipId> near =
      nearest_ships(world, ship, world.rules->combat.radar_range, round ? kMaxShips : 1, counts);
  std::vector<ShipId> found(near.begin(), near.end());
  if (found.empty()) return {};
  std::ranges::sort(found);
  const auto next = std::ranges::upper_bound(found, world.ships[ship.slot].target);
  return round && next != found.end() ? *next : found.front();
}

}  // namespace towline
