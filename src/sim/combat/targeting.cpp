#include "sim/combat/targeting.hpp"

#include <algorithm>

#include "sim/combat/weapons.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/radar.hpp"
#include "sim/state/faction.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A hit counts as a present danger for this many seconds.
constexpr double kFreshHit = 2;

}  // namespace

ShipId choose_target(const World& world, ShipId ship, TargetChoice choice) {
  const auto counts = [&](BodyIndex i) {
    const Ship& other = world.ships[i];
    if (choice == TargetChoice::kNearestHostile)
      return !other.disabled && attitude(world, ship.slot, i) == Attitude::kHostile;
    const HullKind kind = other.def->kind;
    return kind != HullKind::kRock && kind != HullKind::kDebris && kind != HullKind::kStructure;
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

ShipId find_danger(const World& world) {
  const auto threatens = [&](BodyIndex i) {
    const Ship& other = world.ships[i];
    return !other.disabled && main_weapon(other) != nullptr &&
           attitude(world, world.player.slot, i) == Attitude::kHostile;
  };
  const std::span<const ShipId> near =
      nearest_ships(world, world.player, world.rules->travel.danger_range, 1, threatens);
  if (!near.empty()) return near[0];
  const Ship& ship = world.ships[world.player.slot];
  const bool under_fire =
      world.time() < ship.hit_at + kFreshHit && world.visible(ship.hit_by) && threatens(ship.hit_by.slot);
  return under_fire ? ship.hit_by : ShipId{};
}

Refusal check(const World& world, const SetTarget& command) {
  if (command.target && !world.exists(command.target)) return tr("the other ship is gone");
  if (command.target && world.ships[command.target.slot].is(Trait::kHidden)) return tr("the other ship is hidden");
  return command.target == command.ship ? tr("a ship cannot target itself") : Refusal();
}

void apply(World& world, const SetTarget& command) { world.ships[command.ship.slot].target = command.target; }

Refusal check(const World& world, const ChooseTarget& command) {
  if (choose_target(world, command.ship, command.choice)) return {};
  return command.choice == TargetChoice::kNearestHostile ? tr("there is no enemy in range")
                                                         : tr("there is nothing in range");
}

void apply(World& world, const ChooseTarget& command) {
  world.ships[command.ship.slot].target = choose_target(world, command.ship, command.choice);
}

}  // namespace towline
