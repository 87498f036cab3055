#include "sim/fleet/escorts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr double kKeptUp = 2500;    // m
constexpr double kStationGap = 90;  // m

Credits share_of_price(const ShipDef& def, double share) {
  return to_credits(std::ceil(static_cast<double>(new_price(def)) * share));
}

}  // namespace

std::vector<ShipId> hired_escorts(const World& world) {
  std::vector<ShipId> escorts;
  for (const ShipId id : world.ship_slots) {
    if (world.ships[id.slot].rank > 0) escorts.push_back(id);
  }
  std::ranges::stable_sort(escorts, {}, [&](ShipId id) { return world.ships[id.slot].rank; });
  return escorts;
}

std::vector<ShipId> followers(const World& world) {
  std::vector<ShipId> ships;
  for (const ShipId id : world.in_play()) {
    const Ship& ship = world.ships[id.slot];
    if (ship.leader != world.player || ship.disabled || id == world.player) continue;
    if (ship.rank > 0 || distance(world.bodies.pos[id.slot], world.bodies.pos[world.player.slot]) < kKeptUp)
      ships.push_back(id);
  }
  return ships;
}

Vec2 station_for(const World& world, ShipId ship, int rank) {
  const int row = (rank + 1) / 2;
  const double spacing = 2 * world.bodies.radius[ship.slot] + kStationGap;
  return {-0.3 * spacing * row, (world.bodies.radius[world.player.slot] + spacing * row) * (rank % 2 == 1 ? 1 : -1)};
}

Credits hiring_fee(const World& world, const ShipDef& def) { return share_of_price(def, world.rules->escorts.fee); }

Credits wage(const World& world, const ShipDef& def) { return share_of_price(def, world.rules->escorts.wage); }

std::string hire(World& world, const std::shared_ptr<const ShipDef>& def) {
  const PortEntry& port_entry = *port_of(world);
  const EscortRules& rules = world.rules->escorts;
  if (std::ranges::count(port_entry.port().escorts, def) == 0)
    return fmt::format("that is not for hire at {}", port_entry.name());
  const std::vector<ShipId> hired = hired_escorts(world);
  if (std::ssize(hired) >= rules.most) return fmt::format("you can lead no more than {} escorts", rules.most);
  const SpawnParams launch{.def = def, .leader = world.player, .ai = rules.ai};
  std::string refusal = spawn_refusal(world, launch);
  if (refusal.empty()) refusal = transact(*world.career, -hiring_fee(world, *def));
  if (!refusal.empty()) return refusal;

  int rank = 1;
  for (const ShipId other : hired) rank += world.ships[other.slot].rank == rank ? 1 : 0;
  const ShipId id = add_ship(world, launch);
  world.ships[id.slot].rank = rank;
  set_dormant(world, id, world.ships[world.player.slot].dormant);
  return "";
}

std::string dismiss(World& world, ShipId escort) {
  if (!world.exists(escort) || world.ships[escort.slot].rank == 0) return "that is not one of your escorts";
  remove_ship(world, escort);
  return "";
}

std::string order_escorts(World& world, Duty duty) {
  const std::vector<ShipId> escorts = hired_escorts(world);
  const ShipId target = world.ships[world.player.slot].target;
  if (escorts.empty()) return "you have no escorts";
  if (duty == Duty::kAttack && (!world.alive(target) || world.ships[target.slot].rank > 0))
    return "choose a target for them first";
  for (const ShipId id : escorts) {
    world.ships[id.slot].duty = duty;
    world.ships[id.slot].target = duty == Duty::kAttack ? target : ShipId{};
  }
  return "";
}

void pay_escorts(World& world) {
  for (const ShipId id : followers(world)) {
    const Ship& ship = world.ships[id.slot];
    if (ship.rank == 0 || transact(*world.career, -wage(world, *ship.def)).empty()) continue;
    post_message(world, fmt::format("You could not pay your {}, and it has left.", ship.def->name), true);
    remove_ship(world, id);
  }
}

}  // namespace towline
