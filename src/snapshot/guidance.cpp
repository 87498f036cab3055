#include "snapshot/guidance.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/missions/goals.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxMarkedShips = 12;

Marker port_marker(const PortEntry& port_entry) {
  return {.system = port_entry.system->id,
          .port = port_entry.id(),
          .pos = port_entry.landmark->pos,
          .radius = port_entry.landmark->radius,
          .label = port_entry.name()};
}

void mark_ships(const World& world, const std::vector<ShipId>& ships, std::vector<Marker>& markers) {
  for (const ShipId id : ships) {
    if (!world.exists(id) || id == world.player || markers.size() >= kMaxMarkedShips) continue;
    markers.push_back({.system = system_of(world, id),
                       .ship = id,
                       .pos = world.bodies.pos[id.slot],
                       .radius = world.bodies.radius[id.slot],
                       .label = world.ships[id.slot].def->name});
  }
}

void mark_named(const World& world, const Mission& mission, const StageGoal& goal, const std::string& name,
                std::vector<Marker>& markers) {
  const std::string id = id_from(mission.m, name);
  if (const PortEntry* port_entry = world.catalog->atlas.find_port(id)) {
    markers.push_back(port_marker(*port_entry));
  } else if (const auto system = world.catalog->find<SystemDef>(id)) {
    markers.push_back({.system = id, .label = system->name});
  } else if (const std::optional<Vec2> point = point_in(mission.m, key_in_m(name))) {
    markers.push_back({.system = (goal.system ? goal.system : world.system)->id, .pos = point, .label = "Marker"});
  } else {
    mark_ships(world, ships_in(mission.m, key_in_m(name)), markers);
  }
}

/// So that it is no longer the next thing to go to.
bool is_in_hand(const World& world, const Marker& marker) {
  if (!marker.ship) return false;
  const Ship& ship = world.ships[marker.ship.slot];
  if (ship.dormant) return ship.dormant->berthed;
  const Rig rig = rig_around(world.ropes, world.player.slot);
  return (ship.leader == world.player && !ship.disabled) || std::ranges::count(rig.bodies, marker.ship.slot) > 0;
}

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
                       .label = goal.pos ? "Marker" : goal.system->name});
  if (world.exists(world.player))
    std::ranges::stable_partition(markers, [&](const Marker& marker) { return !is_in_hand(world, marker); });
  return markers;
}

std::string cargo_text(const Cargo& cargo) {
  std::vector<std::string> lots;
  for (const CargoItem& lot : cargo)
    lots.push_back(fmt::format("{} t of {}", grouped(lot.tonnes), lower_case(lot.commodity->name)));
  return lots.empty() ? "it" : join(lots, " and ");
}

std::string usual_objective(const World& world, const Mission& mission, const StageGoal& goal) {
  using enum GoalKind;
  const Stage& stage = mission.current();
  const std::vector<ShipId> left = ships_left(mission, goal);
  const std::string what = left.size() == 1 && world.exists(left[0])
                               ? "the " + world.ships[left[0].slot].def->name
                               : fmt::format("the {} that are marked", left.size());
  const std::string place = goal.port != nullptr ? goal.port->name() : goal.pos ? "the marker" : "any port";
  switch (goal.kind) {
    case kNone:
      return "";
    case kLand:
      return "Land at " + place;
    case kVisit:
      return "Fly to " + (goal.pos ? "the marker in " : std::string()) + (goal.system ? goal.system->name : "");
    case kDeliver:
      return fmt::format("Deliver {} to {}", cargo_text(stage.cargo.empty() ? mission.cargo : stage.cargo), place);
    case kSurvive:
      return "Stay alive";
    case kTow:
      return fmt::format("Tow {} to {}", what, place);
    case kEscort:
      return fmt::format("Escort {} to {}", what, place);
    case kHook:
      return "Put a line on " + what;
    default:
      std::string verb(kGoalNames.at(static_cast<std::size_t>(goal.kind)));
      verb[0] = static_cast<char>(verb[0] - 'a' + 'A');
      return verb + " " + what;
  }
}

}  // namespace

Guidance guidance_for(const World& world, const Mission& mission) {
  Guidance guidance{
      .mission = mission.number, .title = mission.title(), .suspended = mission.state == MissionState::kSuspended};
  if (guidance.suspended) return guidance;
  const Stage& stage = mission.current();
  const StageGoal goal = goal_of(world, mission, stage);
  guidance.objective = !mission.objective.empty() ? mission.objective
                       : !stage.objective.empty() ? stage.objective
                                                  : usual_objective(world, mission, goal);
  guidance.keys = stage.keys;
  guidance.markers = markers_for(world, mission, goal);
  double left = std::min(mission.due.value_or(HUGE_VAL), mission.stage_due.value_or(HUGE_VAL)) - world.time();
  if (stage.goal == GoalKind::kSurvive) left = stage.seconds - static_cast<double>(mission.ticks_flown) * world.dt();
  if (std::isfinite(left)) guidance.time_left = std::max(left, 0.0);
  return guidance;
}

std::vector<Guidance> all_guidance(const World& world) {
  std::vector<Guidance> all;
  std::vector<const Mission*> missions;
  for (const Mission& mission : world.career->journal.missions) {
    if (mission.under_way() && !mission.def->quiet) missions.push_back(&mission);
  }
  std::ranges::sort(missions, std::greater{},
                    [](const Mission* mission) { return std::pair(mission->since, mission->number); });
  for (const Mission* mission : missions) all.push_back(guidance_for(world, *mission));
  return all;
}

std::optional<Destination> destination_for(const World& world, const Marker& marker) {
  const bool there = marker.system == world.system->id && (marker.port.empty() || marker.port == world.career->port);
  return there ? std::nullopt : std::optional(Destination{marker.system, marker.port});
}

std::optional<Destination> heading_of(const World& world) {
  if (world.career->destination) return world.career->destination;
  for (const Guidance& guidance : all_guidance(world)) {
    if (!guidance.markers.empty()) return destination_for(world, guidance.markers[0]);
  }
  return std::nullopt;
}

}  // namespace towline
