#include "sim/travel/traffic.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "sim/factions/factions.hpp"
#include "sim/memory/adrift.hpp"
#include "sim/memory/object_fields.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/faction.hpp"
#include "sim/state/ship.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/terrain.hpp"
#include "sim/travel/jump.hpp"

namespace towline {
namespace {

bool is_wanted(const World& world, const Group& group) {
  const Side side = side_of(world, group.faction.get());
  return !world.career || world.career->danger || side_attitude(world, kPlayerSide, side) != Attitude::kHostile;
}

/// How many ships a group should have now, after its recent losses.
int strength_of(const World& world, const Group& group) {
  if (!world.career) return group.count;
  return group.count -
         static_cast<int>(std::ranges::count_if(world.career->traffic_losses, [&](const TrafficLoss& loss) {
           return loss.until > world.time() && loss.system == world.system->id && loss.group == group.id;
         }));
}

/// A pilot who comes in by a beacon must be told where the group's place is.
Value with_home(Value memory, Vec2 home) {
  const auto part = [](const char* key, double number) {
    return Value{.type = Value::Type::kNumber, .number = number, .key = key};
  };
  if (memory.find("home") == nullptr) memory.set({.members = {part("x", home.x), part("y", home.y)}, .key = "home"});
  return memory;
}

}  // namespace

void populate(World& world) {
  const SystemDef& system = *world.system;
  update_terrain(world);
  if (world.career) restore_system(world);
  lay_out_fields(world);
  for (int index = 0; index < std::ssize(system.traffic); ++index) {
    Group group = system.traffic[static_cast<std::size_t>(index)];
    group.count = strength_of(world, group);
    if (!is_wanted(world, group)) continue;
    for (const ShipId id : spawn_group(world, group, {})) world.ships[id.slot].traffic = index;
  }
  world.traffic_due = world.time() + world.rules->travel.traffic_interval;
}

void update_traffic(World& world) {
  if (!world.traffic_due || world.time() < *world.traffic_due) return;
  world.traffic_due = world.time() + world.rules->travel.traffic_interval;
  const std::vector<Group>& traffic = world.system->traffic;
  const std::span<const Lane> lanes = world.catalog->atlas.lanes_from(*world.system);

  std::vector<int> short_of;
  for (int index = 0; index < std::ssize(traffic); ++index) {
    const Group& group = traffic[static_cast<std::size_t>(index)];
    const bool flies = group.hull->kind == HullKind::kShip && is_wanted(world, group);
    if (flies && std::ranges::count(world.ships, index, &Ship::traffic) < strength_of(world, group))
      short_of.push_back(index);
  }
  if (short_of.empty() || lanes.empty()) return;

  const int index = short_of[world.random.up_to(short_of.size() - 1)];
  Group group = traffic[static_cast<std::size_t>(index)];
  group.count = 1;
  group.memory = with_home(std::move(group.memory), group.pos);
  const Vec2 beacon = lanes[world.random.up_to(lanes.size() - 1)].beacon;
  // The newcomer stops to one side, which leaves the lane itself to the player.
  const Vec2 stop = beacon + left_of(unit(beacon)) * world.random.between(500, 900);
  for (const ShipId id : spawn_group(world, group, {})) {
    world.ships[id.slot].traffic = index;
    arrive(world, id, open_stop_near(world, id, stop, -unit(beacon)), -unit(beacon));
  }
}

}  // namespace towline
