#include "sim/pilots/traffic_control.hpp"

#include <algorithm>

#include "physics/rope/rigs.hpp"
#include "sim/factions/factions.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

bool is_ordinary_traffic(const World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  if (ship.disabled || id == world.player || !(ship.ai || (world.player && ship.leader == world.player))) return false;
  return (world.exists(world.player) ? attitude(world, world.player.slot, id.slot)
                                     : side_attitude(world, kPlayerSide, ship.side)) != Attitude::kHostile;
}

}  // namespace

void separate_traffic(World& world) {
  std::vector<std::int8_t>& level = world.bodies.level;
  std::ranges::fill(level, 0);
  if (!world.career->voyage || !world.alive(world.player)) return;
  for (const ShipId id : world.in_play()) {
    if (!world.ships[id.slot].disabled && attitude(world, world.player.slot, id.slot) != Attitude::kHostile)
      level[id.slot] = -1;
  }
  for (const TetherId id : world.tether_slots) {
    const Tether& tether = world.tethers[id.slot];
    if (level[tether.a.slot] < 0) level[tether.b.slot] = -1;
  }
  for (const BodyIndex i : rig_around(world.ropes, world.player.slot).bodies) level[i] = 1;
}

void pass_traffic_under_lines(World& world) {
  // Nothing reads the flags while there is no line, and a great battle would pay for setting them.
  if (world.tether_slots.used() == 0) return;
  for (const ShipId id : world.in_play()) world.bodies.under_lines[id.slot] = is_ordinary_traffic(world, id) ? 1 : 0;
}

}  // namespace towline
