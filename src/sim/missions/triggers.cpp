#include "sim/missions/triggers.hpp"

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "content/schema/handle.hpp"
#include "sim/economy/salvage.hpp"
#include "sim/missions/goals.hpp"
#include "sim/missions/missions.hpp"
#include "sim/missions/offers.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

void cue_mission(World& world, const Mission& mission, const char* name, const EventTable& event) {
  world.career->journal.pending_events.push_back({mission.number, MissionEventKind::kEvent, name, event.table});
}

bool listens(const Mission& mission, const char* name) {
  return mission.state == MissionState::kActive && mission.def->handles(&Handlers::on, name);
}

/// The table is made only if it is wanted, since most events are of no interest to any mission.
template <class Describe>
void cue_all(World& world, const char* name, Describe describe) {
  for (const Mission& mission : world.career->journal.missions) {
    if (listens(mission, name)) cue_mission(world, mission, name, describe(EventTable()));
  }
}

bool concerns(const World& world, const Mission& mission, ShipId id) {
  return id == world.player || (world.exists(id) && world.ships[id.slot].owner_id == mission.number);
}

/// A battle has thousands of hits, so a mission hears only of those that involve the player or its own ships.
void cue_blow(World& world, const Event& event, const char* name, const char* other) {
  for (const Mission& mission : world.career->journal.missions) {
    if (!concerns(world, mission, event.ship) && !concerns(world, mission, event.other)) continue;
    if (!listens(mission, name)) continue;
    const auto tell_of = [&](ShipId one, ShipId another) {
      cue_mission(world, mission, name,
                  EventTable().ship("ship", one).ship(other, another).number("damage", event.size));
    };
    tell_of(event.ship, event.other);
    if (event.kind == EventKind::kImpact) tell_of(event.other, event.ship);
  }
}

void cue_contact(World& world, const Event& event, GoalKind kind, const char* name) {
  for (Mission& mission : world.career->journal.missions) {
    if (mission.state == MissionState::kActive && event.other == world.player) note_contact(mission, kind, event.ship);
  }
  cue_all(world, name,
          [&](EventTable e) { return e.ship("ship", event.ship).ship("target", event.ship).ship("by", event.other); });
}

void cue_travel(World& world, const Event& event) {
  using enum EventKind;
  const auto place = [&](const char* name, const char* key) {
    cue_all(world, name, [&](EventTable e) { return e.text(key, event.text); });
  };
  note_move(world, event);
  if (event.kind == kTookOff) place("takeoff", "port");
  if (event.kind == kEntered) place("enter", "system");
  if (event.kind == kLeft) place("leave", "system");
  if (event.kind != kLanded) return;
  place("land", "port");
  for (const ShipId load : towed_in(world))
    cue_all(world, "deliver",
            [&](EventTable e) { return e.ship("target", load).ship("ship", world.player).text("port", event.text); });
}

bool has_seen(const World& world, const ProximityTrigger& trigger) {
  const bool here = trigger.other ? world.alive(trigger.other) : trigger.system == world.system->id;
  if (!here || !world.alive(trigger.ship)) return false;
  const Vec2 place = trigger.other ? world.bodies.pos[trigger.other.slot] : trigger.point;
  return distance(world.bodies.pos[trigger.ship.slot], place) <= trigger.range;
}

bool has_its_cargo(const World& world, const Mission& mission) {
  return std::ranges::all_of(mission.cargo, [&](const CargoItem& lot) {
    // When several missions carry one thing, the earlier ones have first call on it.
    int left = tonnes_of(world.ships[world.player.slot].cargo, *lot.commodity);
    for (const Mission& other : world.career->journal.missions)
      left -= other.number <= mission.number ? tonnes_of(other.cargo, *lot.commodity) : 0;
    return left >= 0;
  });
}

/// Returns whether it left a cue.
bool cue_what_is_due(World& world, Mission& mission, double now) {
  const auto timer = std::ranges::min_element(mission.timers, {}, &Timer::due);
  if (timer != mission.timers.end() && timer->due < now) {
    world.career->journal.pending_events.push_back({mission.number, MissionEventKind::kTimer, timer->name});
    mission.timers.erase(timer);
    return true;
  }
  const auto trigger = std::ranges::find_if(mission.proximity_triggers,
                                            [&](const ProximityTrigger& one) { return has_seen(world, one); });
  if (trigger == mission.proximity_triggers.end()) return false;
  cue_mission(world, mission, "near",
              EventTable().ship("ship", trigger->ship).ship("target", trigger->other).text("name", trigger->name));
  mission.proximity_triggers.erase(trigger);
  return true;
}

}  // namespace

EventTable& EventTable::ship(const char* key, ShipId id) {
  if (id)
    table.set(
        {.type = Value::Type::kHandle, .handle = pack_handle({HandleKind::kShip, id.slot, id.generation}), .key = key});
  return *this;
}

EventTable& EventTable::line(const char* key, TetherId id) {
  table.set(
      {.type = Value::Type::kHandle, .handle = pack_handle({HandleKind::kTether, id.slot, id.generation}), .key = key});
  return *this;
}

EventTable& EventTable::text(const char* key, std::string words) {
  table.set({.type = Value::Type::kText, .text = std::move(words), .key = key});
  return *this;
}

EventTable& EventTable::number(const char* key, double figure) {
  table.set({.type = Value::Type::kNumber, .number = figure, .key = key});
  return *this;
}

void notify_missions(World& world, const Event& event) {
  using enum EventKind;
  const auto line = [&](EventTable e) {
    return e.ship("ship", event.ship).ship("target", event.other).line("tether", event.tether);
  };
  const auto defeated = [&](EventTable e) { return e.ship("ship", event.ship).ship("by", event.other); };
  switch (event.kind) {
    case kLanded:
    case kTookOff:
    case kEntered:
    case kLeft:
      return cue_travel(world, event);
    case kBite:
    case kTied:
      return cue_all(world, "tether", line);
    case kParted:
      return cue_all(world, "parted", line);
    case kLetGo:
      return cue_all(world, "let_go", line);
    case kDisabled:
      return cue_all(world, "disabled", defeated);
    case kDestroyed:
      return cue_all(world, "destroyed", defeated);
    case kHit:
    case kShieldHit:
      if (event.ship) cue_blow(world, event, "attacked", "by");
      return;
    case kImpact:
      return cue_blow(world, event, "impact", "target");
    case kBoarded:
      return cue_contact(world, event, GoalKind::kBoard, "board");
    case kHailed:
      return cue_contact(world, event, GoalKind::kHail, "hail");
    case kTraded:
      return cue_all(world, "trade", [&](EventTable e) {
        return e.text("commodity", event.text).number("tonnes", event.size).text("port", world.career->port);
      });
    default:
      return;
  }
}

std::optional<GoalFault> review_missions(World& world) {
  Journal& journal = world.career->journal;
  // So that a time falls on the nearest tick.
  const double now = world.time() + world.dt() / 2;
  for (Mission& mission : journal.missions) {
    if (mission.state != MissionState::kActive || !world.exists(world.player)) continue;
    if (cue_what_is_due(world, mission, now)) break;
    if (!has_its_cargo(world, mission)) {
      fail_mission(world, mission, "The cargo was lost.");
      break;
    }
    if (std::string fault = update_goal(world, mission); !fault.empty())
      return GoalFault{mission.number, std::move(fault)};
    if (journal.pending_events.empty() &&
        std::min(mission.due.value_or(HUGE_VAL), mission.stage_due.value_or(HUGE_VAL)) < now)
      fail_mission(world, mission, "Time ran out.");
    if (!journal.pending_events.empty()) break;
  }
  return std::nullopt;
}

void count_flight_time(World& world) {
  for (Mission& mission : world.career->journal.missions)
    mission.ticks_flown += mission.state == MissionState::kActive && world.alive(world.player) ? 1 : 0;
}

}  // namespace towline
