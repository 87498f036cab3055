#include "sim/fleet/escorts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "sim/economy/money.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/factions/factions.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

Credits share_of_price(const ShipDef& def, double share) {
  return to_credits(std::ceil(static_cast<double>(new_price(def)) * share));
}

SpawnParams escort_params(const World& world, const Hire& command) {
  return {.def = command.def, .leader = world.player, .ai = world.rules->escorts.ai};
}

}  // namespace

std::vector<ShipId> players_fleet(const World& world) {
  std::vector<ShipId> fleet;
  for (const ShipId id : world.ship_slots) {
    if (world.ships[id.slot].is_in_fleet()) fleet.push_back(id);
  }
  std::ranges::stable_sort(fleet, {}, [&](ShipId id) { return world.ships[id.slot].rank; });
  return fleet;
}

std::vector<ShipId> hired_escorts(const World& world) {
  std::vector<ShipId> escorts = players_fleet(world);
  std::erase_if(escorts, [&](ShipId id) { return !world.ships[id.slot].is_hired(); });
  return escorts;
}

ShipId add_to_fleet(World& world, const SpawnParams& params, Title title) {
  // The newcomer takes the lowest rank that is free.
  int rank = 1;
  for (const ShipId other : players_fleet(world)) rank += world.ships[other.slot].rank == rank ? 1 : 0;
  const ShipId id = add_ship(world, params);
  world.ships[id.slot].title = title;
  world.ships[id.slot].rank = rank;
  set_dormant(world, id, world.ships[world.player.slot].dormant);
  return id;
}

std::vector<ShipId> followers(const World& world) {
  std::vector<ShipId> ships;
  for (const ShipId id : world.in_play()) {
    const Ship& ship = world.ships[id.slot];
    if (ship.leader != world.player || ship.disabled || id == world.player || ship.order.kind == OrderKind::kTravel)
      continue;
    if (ship.is_in_fleet() ||
        distance(world.bodies.pos[id.slot], world.bodies.pos[world.player.slot]) < world.rules->escorts.keep_up)
      ships.push_back(id);
  }
  return ships;
}

Vec2 station_for(const World& world, ShipId ship, int rank) {
  const int row = (rank + 1) / 2;
  const double spacing = 2 * world.bodies.radius[ship.slot] + world.rules->escorts.gap;
  return {-world.rules->escorts.sweep * spacing * row,
          (world.bodies.radius[world.player.slot] + spacing * row) * (rank % 2 == 1 ? 1 : -1)};
}

Credits hiring_fee(const World& world, const ShipDef& def) { return share_of_price(def, world.rules->escorts.fee); }

Credits wage(const World& world, const ShipDef& def) { return share_of_price(def, world.rules->escorts.wage); }

void pay_escorts(World& world) {
  for (const ShipId id : followers(world)) {
    const Ship& ship = world.ships[id.slot];
    if (!ship.is_hired()) continue;
    if (const Credits due = wage(world, *ship.def); payment_refusal(*world.career, -due).empty()) {
      transact(*world.career, -due, Account::kWages);
      continue;
    }
    post_message(world, tr("You could not pay your {}, and it has left.", ship.name()), true);
    remove_ship(world, id);
  }
}

Refusal check(const World& world, const Hire& command) {
  const PortEntry& here = *port_of(world);
  const int most = world.rules->escorts.most;
  if (std::ranges::count(here.port().escorts, command.def) == 0)
    return tr("that is not for hire at {}", tr_data(here.name()));
  if (std::ssize(hired_escorts(world)) >= most)
    return trn("you can lead no more than {} escort", "you can lead no more than {} escorts", most, most);
  const Refusal refusal = spawn_refusal(world, escort_params(world, command));
  return refusal.empty() ? payment_refusal(*world.career, -hiring_fee(world, *command.def)) : refusal;
}

void apply(World& world, const Hire& command) {
  transact(*world.career, -hiring_fee(world, *command.def), Account::kWages);
  add_to_fleet(world, escort_params(world, command), Title::kHired);
}

Refusal check(const World& world, const Dismiss& command) {
  const bool hired = world.exists(command.escort) && world.ships[command.escort.slot].is_hired();
  return hired ? Refusal() : tr("that is not one of your escorts");
}

void apply(World& world, const Dismiss& command) { remove_ship(world, command.escort); }

Refusal check(const World& world, const OrderEscorts& command) {
  const ShipId target = world.ships[world.player.slot].target;
  if (players_fleet(world).empty()) return tr("you have no escorts");
  if (command.duty == Duty::kAttack && (!world.alive(target) || world.ships[target.slot].is_in_fleet()))
    return tr("choose a target for them first");
  return {};
}

void apply(World& world, const OrderEscorts& command) {
  const ShipId target = world.ships[world.player.slot].target;
  for (const ShipId id : players_fleet(world)) {
    world.ships[id.slot].duty = command.duty;
    world.ships[id.slot].target = command.duty == Duty::kAttack ? target : ShipId{};
  }
}

Refusal check(const World& world, const SetLeader& command) {
  if (command.leader && !world.exists(command.leader)) return tr("the other ship is gone");
  return command.ship == command.leader ? tr("a ship cannot lead itself") : Refusal();
}

void apply(World& world, const SetLeader& command) { set_leader(world, command.ship, command.leader); }

}  // namespace towline
