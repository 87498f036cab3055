#include "sim/state/journal.hpp"

#include <algorithm>
#include <utility>

#include "sim/state/world.hpp"

namespace towline {

const Mission* find_mission(const World& world, OwnerId number) {
  if (!world.career) return nullptr;
  const std::vector<Mission>& missions = world.career->journal.missions;
  const auto found = std::ranges::find(missions, number, &Mission::number);
  return found != missions.end() ? &*found : nullptr;
}

Mission* find_mission(World& world, OwnerId number) {
  return const_cast<Mission*>(find_mission(std::as_const(world), number));
}

const MissionRecord* find_record(const Journal& journal, std::string_view id) {
  const auto found = std::ranges::find(journal.records, id, &MissionRecord::id);
  return found != journal.records.end() ? &*found : nullptr;
}

std::optional<double> next_deadline(const Journal& journal) {
  std::optional<double> next;
  for (const Mission& mission : journal.missions) {
    if (mission.state != MissionState::kActive) continue;
    for (const std::optional<double>& due : {mission.due, mission.stage_due}) {
      if (due && (!next || *due < *next)) next = due;
    }
  }
  return next;
}

bool awaits_boarding(const World& world, ShipId ship) {
  const Mission* mission = find_mission(world, world.ships[ship.slot].owner_id);
  if (mission == nullptr || mission->state != MissionState::kActive) return false;
  const Stage& stage = mission->current();
  return stage.goal == GoalKind::kBoard || stage.handlers.on.contains("board") ||
         mission->def->handlers.on.contains("board");
}

}  // namespace towline
