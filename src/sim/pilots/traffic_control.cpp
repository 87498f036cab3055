#include "sim/pilots/traffic_control.hpp"

#include <algorithm>

#include "physics/rope/rigs.hpp"
#include "sim/factions/factions.hpp"
#include "sim/pilots/assisting.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

bool is_ordinary_traffic(const World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  if (ship.disabled || id == world.player || !(ship.ai || (world.player && ship.leader == world.player))) return false;
  return (world.exists(world.player) ? attitude(world, world.player.slot, id.slot)
                                     : side_attitude(world, kPlayerSide, ship.side)) != Attitude::kHostile;
}

bool is_over_port(const World& world) {
  const auto is_under = [&](const Landmark& place) {
    return place.port && distance(place.pos, world.bodies.pos[world.player.slot]) < place.radius;
  };
  return std::ranges::any_of(world.system->stations, is_under) || std::ranges::any_of(world.system->planets, is_under);
}

}  // namespace

void separate_traffic(World& world) {
  std::vector<std::int8_t>& level = world.bodies.level;
  std::ranges::fill(level, 0);
  if (!world.alive(world.player)) return;
  const bool is_at_port = is_over_port(world);
  if (!world.career->voyage && !is_at_port && world.tether_slots.used() == 0) return;
  for (const ShipId id : world.in_play()) {
    const Ship& ship = world.ships[id.slot];
    // A script may mean its own ship to be hit, so only the autopilot is let off that. A hired escort keeps its station
    // with no thought for a load that has swung there.
    if (!world.career->voyage && !ship.is_in_fleet() && !(is_at_port && ship.ai && ship.owner_id == kNoOwner)) continue;
    if (!ship.disabled && attitude(world, world.player.slot, id.slot) != Attitude::kHostile) level[id.slot] = -1;
  }
  for (const TetherId id : world.tether_slots) {
    const Tether& tether = world.tethers[id.slot];
    if (level[tether.a.slot] < 0) level[tether.b.slot] = -1;
  }
  for (const BodyIndex i : rig_around(world.ropes, world.player.slot).bodies) level[i] = 1;
  for (const TetherId id : world.tether_slots) {
    const Tether& tether = world.tethers[id.slot];
    if (!is_bridled(world, id)) continue;
    level[tether.a.slot] = kLowestLevel;
    level[tether.b.slot] = 1;
  }
}

void pass_traffic_under_lines(World& world) {
  // Nothing reads the flags while there is no line, and a great battle would pay for setting them.
  if (world.tether_slots.used() == 0) return;
  for (const ShipId id : world.in_play()) world.bodies.under_lines[id.slot] = is_ordinary_traffic(world, id) ? 1 : 0;
}

}  // namespace towline
