#include "sim/missions/markers.hpp"

#include <algorithm>
#include <tuple>

#include "content/defs/catalog.hpp"
#include "physics/rope/rigs.hpp"
#include "sim/missions/goals.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxMarkedShips = 12;

Marker port_marker(const PortEntry& entry) {
  return {.system = entry.system->id,
          .port = entry.id(),
          .pos = entry.landmark->pos,
          .radius = entry.landmark->radius,
          .label = tr_data(entry.name())};
}

void mark_ships(const World& world, const std::vector<ShipId>& ships, std::vector<Marker>& markers) {
  for (const ShipId id : ships) {
    if (!world.exists(id) || id == world.player || markers.size() >= kMaxMarkedShips) continue;
    if (world.ships[id.slot].is(Trait::kHidden)) continue;
    markers.push_back({.system = system_of(world, id),
                       .ship = id,
                       .pos = world.bodies.pos[id.slot],
                       .radius = world.bodies.radius[id.slot],
                       .label = world.ships[id.slot].name()});
  }
}

void mark_named(const World& world, const Mission& mission, const StageGoal& goal, const std::string& name,
                std::vector<Marker>& markers) {
  const std::string id = id_from(mission.m, name);
  if (const PortEntry* entry = world.catalog->atlas.find_port(id)) {
    markers.push_back(port_marker(*entry));
  } else if (const auto system = world.catalog->find<SystemDef>(id)) {
    markers.push_back({.system = id, .label = tr_data(system->name)});
  } else if (const std::optional<Vec2> point = point_in(mission.m, key_in_m(name))) {
    markers.push_back({.system = (goal.system ? goal.system : world.system)->id, .pos = point, .label = tr("Marker")});
  } else {
    mark_ships(world, ships_in(mission.m, key_in_m(name)), markers);
  }
}

/// Whether a marked ship is already in tow, following or in port, so that it is no longer the next thing to go to.
bool is_in_hand(const World& world, const Marker& marker) {
  if (!marker.ship) return false;
  const Ship& ship = world.ships[marker.ship.slot];
  if (ship.dormant) return ship.dormant->berthed;
  const Rig rig = rig_around(world.ropes, world.player.slot);
  return (ship.leader == world.player && !ship.disabled) || std::ranges::count(rig.bodies, marker.ship.slot) > 0;
}

}  // namespace

std::vector<ShipId> ships_left(const Mission& mission, const StageGoal& goal) {
  std::vector<ShipId> ships = goal.ships;
  std::erase_if(ships, [&](ShipId id) { return std::ranges::binary_search(mission.met, id); });
  return ships;
}

std::vector<Marker> markers_for(const World& world, const Mission& mission, const StageGoal& goal) {
  const Stage& stage = mission.current();
  std::vector<Marker> markers;
  mark_ships(world, ships_left(mission, goal), markers);
  for (const std::string& name : stage.marks) mark_named(world, mission, goal, name, markers);
  if (stage.goal == GoalKind::kNone && stage.marks.empty()) {
    for (const KeyValue& entry : mission.m.tables[mission.m.root]) {
      if (entry.value.kind == SavedValue::Kind::kHandle)
        mark_ships(world, ships_in(mission.m, entry.key.text), markers);
    }
  }
  if (goal.port != nullptr) markers.push_back(port_marker(*goal.port));
  if (goal.system && (goal.pos || markers.empty()))
    markers.push_back({.system = goal.system->id,
                       .pos = goal.pos,
                       .radius = stage.range,
                       .is_zone = true,
                       .label = goal.pos ? tr("Marker") : tr_data(goal.system->name)});
  if (world.exists(world.player))
    std::ranges::stable_partition(markers, [&](const Marker& marker) { return !is_in_hand(world, marker); });
  return markers;
}

std::optional<Destination> destination_for(const World& world, const Marker& marker) {
  const bool there = marker.system == world.system->id && (marker.port.empty() || marker.port == world.career->port);
  return there ? std::nullopt : std::optional(Destination{marker.system, marker.port});
}

std::vector<OwnerId> owners_in_tow(const World& world) {
  std::vector<OwnerId> owners;
  if (!world.exists(world.player)) return owners;
  for (const BodyIndex i : rig_around(world.ropes, world.player.slot).bodies) {
    if (i != world.player.slot && world.ships[i].disabled) owners.push_back(world.ships[i].owner_id);
  }
  return owners;
}

std::vector<const Mission*> shown_missions(const World& world) {
  std::vector<const Mission*> missions;
  for (const Mission& mission : world.career->journal.missions) {
    if (mission.under_way() && !mission.def->quiet) missions.push_back(&mission);
  }
  const std::vector<OwnerId> in_tow = owners_in_tow(world);
  std::ranges::sort(missions, std::greater{}, [&](const Mission* mission) {
    return std::tuple(std::ranges::count(in_tow, mission->number) > 0, mission->since, mission->number);
  });
  return missions;
}

std::vector<Marker> markers_for(const World& world, const Mission& mission) {
  if (mission.state == MissionState::kSuspended) return {};
  return markers_for(world, mission, goal_of(world, mission, mission.current()));
}

std::vector<ShipId> marked_ships(const World& world) {
  std::vector<ShipId> ships;
  for (const Mission* mission : shown_missions(world)) {
    for (const Marker& marker : markers_for(world, *mission)) {
      if (marker.ship) ships.push_back(marker.ship);
    }
  }
  return ships;
}

}  // namespace towline
