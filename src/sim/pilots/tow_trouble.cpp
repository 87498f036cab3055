#include "sim/pilots/tow_trouble.hpp"

#include <algorithm>

#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxAbandoned = 16;
constexpr double kLeastHeadway = 30;     // m
constexpr double kNewDestination = 300;  // m

}  // namespace

void note_tow_order(Ship& ship, const Order& order) {
  if (ship.order.kind == OrderKind::kTow && ship.order.target == order.target &&
      distance(ship.order.point, order.point) < kNewDestination)
    return;
  ship.pilotage.edit().tow_trouble.best.reset();
  ship.pilotage.edit().tow_trouble.snagged = 0;
}

bool is_out_of_patience(World& world, BodyIndex tug, double left, bool hindered) {
  TowTrouble& trouble = world.ships[tug].pilotage.edit().tow_trouble;
  if (!trouble.best || left < *trouble.best - kLeastHeadway) {
    trouble.best = left;
    trouble.stalled = 0;
  }
  if (hindered) trouble.stalled += world.dt();
  return trouble.stalled > world.rules->towing.give_up_time;
}

void abandon_load(World& world, ShipId tug) {
  let_go(world, tug);
  Ship& ship = world.ships[tug.slot];
  std::vector<ShipId>& abandoned = ship.pilotage.edit().tow_trouble.abandoned;
  if (world.time() >= ship.pilotage->tow_trouble.abandoned_until) abandoned.clear();
  if (abandoned.size() >= kMaxAbandoned) abandoned.erase(abandoned.begin());
  abandoned.push_back(ship.order.target);
  ship.pilotage.edit().tow_trouble.abandoned_until = world.time() + world.rules->towing.retry_time;
  ship.order = {OrderKind::kHold};
}

bool has_abandoned(const World& world, ShipId tug, ShipId load) {
  const TowTrouble& trouble = world.ships[tug.slot].pilotage->tow_trouble;
  return world.time() < trouble.abandoned_until && std::ranges::count(trouble.abandoned, load) > 0;
}

}  // namespace towline
