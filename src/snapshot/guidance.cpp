#include "snapshot/guidance.hpp"

#include <algorithm>
#include <cmath>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/missions/goals.hpp"
#include "sim/missions/markers.hpp"
#include "sim/missions/theft.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

Text cargo_text(const Cargo& cargo) {
  Text all;
  for (const CargoItem& item : cargo) {
    const Text one = !item.commodity->unit.empty() ? amount_text(*item.commodity, item.tonnes)
                                                   : tr("{} t of {}", number_text(item.tonnes),
                                                        with_casing(Casing::kInline, tr_data(item.commodity->name)));
    all = all.empty() ? one : tr("{} and {}", all, one);
  }
  return all.empty() ? trc("a mission's cargo", "it") : all;
}

Text ships_text(const World& world, const std::vector<ShipId>& ships) {
  if (ships.size() == 1 && world.exists(ships[0])) return trc("a ship", "the {}", world.ships[ships[0].slot].name());
  return trn("the {} that is marked", "the {} that are marked", std::ssize(ships), ships.size());
}

/// The objective of a stage that gives none of its own.
Text default_objective(const World& world, const Mission& mission, const StageGoal& goal) {
  using enum GoalKind;
  const Stage& stage = mission.current();
  const Text what = ships_text(world, ships_left(mission, goal));
  const Text place = goal.port != nullptr ? tr_data(goal.port->name()) : goal.pos ? tr("the marker") : tr("any port");
  const Text system = goal.system ? tr_data(goal.system->name) : Text();
  switch (goal.kind) {
    case kNone:
      break;
    case kLand:
      return tr("Land at {}", place);
    case kVisit:
      return goal.pos ? tr("Fly to the marker in {}", system) : tr("Fly to {}", system);
    case kDeliver:
      return tr("Deliver {} to {}", cargo_text(stage.cargo.empty() ? mission.cargo : stage.cargo), place);
    case kSurvive:
      return tr("Stay alive");
    case kTow:
      return tr("Tow {} to {}", what, place);
    case kEscort:
      return tr("Escort {} to {}", what, place);
    case kHook:
      return tr("Put a line on {}", what);
    case kDestroy:
      return tr("Destroy {}", what);
    case kDisable:
      return tr("Disable {}", what);
    case kDefeat:
      return tr("Defeat {}", what);
    case kBoard:
      return tr("Board {}", what);
    case kApproach:
      return tr("Approach {}", what);
    case kHail:
      return tr("Hail {}", what);
  }
  return {};
}

/// Adds what the player must do next about a load that is wanted at a point: hook it, or slow it.
void advise_on_load(const World& world, const Mission& mission, const StageGoal& goal, Guidance& guidance) {
  const Stage& stage = mission.current();
  const double allowed = arrival_speed(world, stage);
  for (const ShipId load : ships_left(mission, goal)) {
    if (!world.alive(load) || !world.alive(world.player) || world.system != goal.system) continue;
    const double speed = length(world.bodies.vel[load.slot]);
    if (guidance.is_banner && tethers_on(world, world.player).empty()) guidance.keys = {"harpoon"};
    if (speed <= allowed || distance(world.bodies.pos[load.slot], *goal.pos) > 2 * stage.range) continue;
    guidance.objective =
        tr("Slow the load to under {} m/s in the ring. Now {} m/s", number_text(allowed), number_text(speed));
    return;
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
                                                  : default_objective(world, mission, goal);
  if (const std::optional<Theft> theft = find_theft(world, mission)) {
    // A handler that has set an objective may know better what to do about it.
    const Text advice = mission.objective.empty() ? tr("Shoot its line to get it back") : mission.objective;
    guidance.objective = join({describe_theft(world, *theft), advice}, " ");
    guidance.load_in_danger = true;
  }
  guidance.keys = mission.keys.value_or(stage.keys);
  guidance.is_banner = mission.keys || stage.has_keys;
  if (goal.kind == GoalKind::kTow && goal.pos && !mission.keys) advise_on_load(world, mission, goal, guidance);
  guidance.markers = markers_for(world, mission, goal);
  double left = std::min(mission.due.value_or(HUGE_VAL), mission.stage_due.value_or(HUGE_VAL)) - world.time();
  if (stage.goal == GoalKind::kSurvive) left = stage.seconds - static_cast<double>(mission.ticks_flown) * world.dt();
  if (std::isfinite(left)) guidance.time_left = std::max(left, 0.0);
  return guidance;
}

std::vector<Guidance> all_guidance(const World& world) {
  std::vector<Guidance> all;
  for (const Mission* mission : shown_missions(world)) all.push_back(guidance_for(world, *mission));
  return all;
}

}  // namespace towline
