#include "sim/missions/scenes.hpp"

#include "content/defs/rules_def.hpp"
#include "content/defs/system_def.hpp"
#include "sim/flight/controls.hpp"
#include "sim/missions/goals.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"
#include "sim/travel/jump.hpp"

namespace towline {
namespace {

/// Where two missions both set a thing, the later one has its way.
void add_staging(Staging& all, const Staging& one) {
  if (one.camera) all.camera = one.camera;
  if (!one.music.empty()) all.music = one.music;
  if (!one.reason.empty()) all.reason = one.reason;
  for (const auto flag :
       {&Staging::controls_locked, &Staging::no_landing, &Staging::no_jumping, &Staging::no_autopilot})
    all.*flag = all.*flag || one.*flag;
}

bool bars_traffic(const World& world, const Mission& mission) {
  const Stage& stage = mission.current();
  return !stage.traffic && (stage.system.empty() || id_from(mission.m, stage.system) == world.system->id);
}

/// Traffic jumps out, and no more comes. What is disabled or on a line may be the player's prize, so it stays.
void clear_traffic(World& world) {
  for (const ShipId id : world.in_play()) {
    const Ship& ship = world.ships[id.slot];
    if (ship.traffic < 0 || ship.disabled || id == world.player || !tethers_on(world, id).empty()) continue;
    world.alive(world.player) ? apply(world, Depart{id}) : remove_ship(world, id);
  }
  if (world.traffic_due && *world.traffic_due < world.time() + 1)
    world.traffic_due = world.time() + world.rules->travel.traffic_interval + 1;
}

}  // namespace

void review_staging(World& world) {
  if (!world.career) return;
  Staging all;
  bool barred = false;
  for (const Mission& mission : world.career->journal.missions) {
    if (mission.state != MissionState::kActive) continue;
    add_staging(all, mission.staging);
    barred = barred || bars_traffic(world, mission);
  }
  const bool handed_over = all.controls_locked != world.career->staging.controls_locked;
  world.career->staging = std::move(all);
  if (handed_over && world.exists(world.player)) {
    end_voyage(world);
    apply(world, SetControls{world.player});
  }
  if (barred) clear_traffic(world);
}

Refusal check(const World& world, const SetStaging& command) {
  const Mission* mission = find_mission(world, command.mission);
  return mission != nullptr && mission->state != MissionState::kOffered ? Refusal()
                                                                        : tr("that mission is not under way");
}

void apply(World& world, const SetStaging& command) {
  find_mission(world, command.mission)->staging = command.staging;
  review_staging(world);
}

}  // namespace towline
