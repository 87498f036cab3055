#include "sim/missions/theft.hpp"

#include <algorithm>
#include <vector>

#include "sim/factions/factions.hpp"
#include "sim/missions/campaign.hpp"
#include "sim/missions/goals.hpp"
#include "sim/missions/markers.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

/// What the player is to hook, tow or escort. A stage whose handlers decide when it ends has the hulks that it marks.
std::vector<ShipId> loads_of(const World& world, const Mission& mission) {
  using enum GoalKind;
  const StageGoal goal = goal_of(world, mission, mission.current());
  if (goal.kind == kHook || goal.kind == kTow || goal.kind == kEscort) return ships_left(mission, goal);
  std::vector<ShipId> loads;
  if (goal.kind != kNone) return loads;
  for (const Marker& marker : markers_for(world, mission, goal)) {
    if (marker.ship && world.ships[marker.ship.slot].disabled) loads.push_back(marker.ship);
  }
  return loads;
}

bool is_players_tug(const World& world, ShipId id) {
  return id == world.player ||
         (world.exists(id) && (world.ships[id.slot].is_in_fleet() || world.ships[id.slot].leader == world.player));
}

/// A mission's own ship is there to help, unless it is hostile, or is a stranger in a race to get a line on.
bool is_thief(const World& world, const Mission& mission, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  if (ship.disabled || is_players_tug(world, id)) return false;
  return ship.owner_id != mission.number || (mission.current().goal == GoalKind::kHook && !ship.is(Trait::kFriendly)) ||
         attitude(world, world.player.slot, id.slot) == Attitude::kHostile;
}

/// With `suspect`, only that ship's line counts as a thief's.
std::optional<Theft> theft_of(const World& world, const Mission& mission, ShipId load, ShipId suspect = {}) {
  if (!world.alive(load) || !world.exists(world.player)) return std::nullopt;
  Theft theft{load};
  for (const TetherId id : tethers_on(world, load)) {
    const Tether& line = world.tethers[id.slot];
    const ShipId other = line.a == load ? line.b : line.a;
    theft.contested = theft.contested || is_players_tug(world, other);
    if (line.b == load && (!suspect || other == suspect) && is_thief(world, mission, other)) theft.thief = other;
  }
  return theft.thief ? std::optional(theft) : std::nullopt;
}

/// With no `suspect`, a line of the player's party has come off the load.
void announce_theft(World& world, ShipId load, ShipId suspect) {
  for (const Mission* mission : shown_missions(world)) {
    if (mission->state != MissionState::kActive) continue;
    const std::optional<Theft> theft = theft_of(world, *mission, load, suspect);
    if (!theft || (!suspect && theft->contested) || std::ranges::count(loads_of(world, *mission), load) == 0) continue;
    post_setback(world, trc("a mission and news of it", "{}: {}", mission->title(), describe_theft(world, *theft)));
    world.events.emplace_back(SoundPlayed{.ship = world.player, .name = "alarm"});
  }
}

}  // namespace

std::optional<Theft> find_theft(const World& world, const Mission& mission) {
  if (world.tether_slots.used() == 0) return std::nullopt;
  for (const ShipId load : loads_of(world, mission)) {
    if (std::optional<Theft> theft = theft_of(world, mission, load)) return theft;
  }
  return std::nullopt;
}

Text describe_theft(const World& world, const Theft& theft) {
  const Text thief = world.ships[theft.thief.slot].name();
  const Text load = world.ships[theft.load.slot].name();
  return theft.contested ? tr("{} has a line on the {} too.", thief, load) : tr("{} has taken the {}.", thief, load);
}

void announce_thefts(World& world, const Event& event) {
  if (const auto* bit = event.as<HarpoonBit>()) announce_theft(world, bit->target, bit->ship);
  if (const auto* tied = event.as<LineTied>()) announce_theft(world, tied->target, tied->ship);
  if (const auto* removed = event.as<LineRemoved>(); removed != nullptr && is_players_tug(world, removed->ship))
    announce_theft(world, removed->target, {});
}

}  // namespace towline
