#include "sim/missions/places.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "content/defs/catalog.hpp"
#include "sim/economy/market.hpp"
#include "sim/missions/goals.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// The ids that a stage takes from `m` as its port and its systems.
std::vector<std::string> places_from_m(const Mission& mission, const Stage& stage) {
  std::vector<std::string> ids;
  const auto add = [&](const std::string& field) {
    if (key_in_m(field).empty()) return;
    if (std::string id = id_from(mission.m, field); !id.empty()) ids.push_back(std::move(id));
  };
  add(stage.port);
  add(stage.system);
  for (const Fleet& fleet : stage.fleets) add(fleet.system);
  return ids;
}

bool is_place(const World& world, const std::string& id) {
  return world.catalog->atlas.find_port(id) != nullptr || world.catalog->find<SystemDef>(id) != nullptr;
}

bool has_any_handler(const Handlers& handlers) {
  return !handlers.on.empty() || !handlers.timers.empty() || !handlers.signals.empty();
}

/// Why the player cannot get to where a stage's goal is. `jumps` holds the systems that can be reached.
Text stage_obstruction(const World& world, const Mission& mission, const Stage& stage, const Jumps& jumps) {
  if (stage.goal == GoalKind::kNone || stage.goal == GoalKind::kSurvive) return {};
  const StageGoal goal = goal_of(world, mission, stage);
  std::vector<std::shared_ptr<const SystemDef>> systems{goal.system};
  for (const Fleet& fleet : stage.fleets) {
    if (fleet.id == stage.ships) systems.push_back(world.catalog->find<SystemDef>(id_from(mission.m, fleet.system)));
  }
  for (const auto& system : systems) {
    // A later stage in a hidden system counts on an earlier one to chart it.
    if (system && system->hidden && &stage != &mission.current()) return {};
    if (system && !jumps.contains(system->id)) return tr("no route leads to {}", tr_data(system->name));
  }
  if (goal.port == nullptr) return {};
  if (!jumps.contains(goal.port->system->id)) return tr("no route leads to {}", tr_data(goal.port->name()));
  const bool already_there = goal.port == port_of(world) && &stage == &mission.current();
  return is_closed(world, *goal.port) && !already_there ? tr("{} will not let you land", tr_data(goal.port->name()))
                                                        : Text();
}

}  // namespace

void note_places(const World& world, Mission& mission) {
  if (mission.def->missing) return;
  std::vector<std::string> places;
  for (const Stage& stage : mission.def->stages) {
    for (const std::string& id : places_from_m(mission, stage)) {
      if (is_place(world, id) || std::ranges::count(mission.places, id) > 0) insert_sorted(places, id);
    }
  }
  mission.places = std::move(places);
}

void note_saved_places(const World& world, Mission& mission) {
  // A goal that names no place suspends its mission at once, so an active mission's goal named one when it was saved.
  const bool was_valid = mission.state == MissionState::kActive && mission.stage < mission.def->stages.size() &&
                         mission.current().id == mission.stage_id && mission.current().goal != GoalKind::kNone;
  if (was_valid && mission.places.empty()) {
    const Stage& stage = mission.current();
    mission.places = {id_from(mission.m, stage.port), id_from(mission.m, stage.system)};
  }
  note_places(world, mission);
}

bool has_lost_a_place(const World& world, const Mission& mission) {
  return !std::ranges::all_of(mission.places, [&](const std::string& id) { return is_place(world, id); });
}

std::string missing_place(const World& world, const Mission& mission) {
  for (const Stage& stage : coming_stages(mission)) {
    for (const std::string& id : places_from_m(mission, stage)) {
      if (!is_place(world, id) && std::ranges::count(mission.places, id) > 0) return id;
    }
  }
  return "";
}

Obstruction find_obstruction(const World& world, const Mission& mission) {
  if (const std::string id = missing_place(world, mission); !id.empty())
    return {tr("the place '{}' is gone", verbatim(id)), true};
  const MissionDef& def = *mission.def;
  const std::shared_ptr<const Jumps> jumps = world.catalog->atlas.jumps_from(*world.system);
  // A job that is drawn afresh for each board has picked its places from the galaxy as it was, and does not change
  // that.
  const bool is_drawn_job = def.offer.at == OfferSource::kBoard && def.offer.repeatable && def.setup;
  bool scripted = has_any_handler(def.handlers);
  for (const Stage& stage : coming_stages(mission)) {
    scripted = scripted || stage.start || has_any_handler(stage.handlers);
    if (Text reason = stage_obstruction(world, mission, stage, *jumps); !reason.empty())
      return {std::move(reason), is_drawn_job || !scripted};
  }
  return {};
}

}  // namespace towline
