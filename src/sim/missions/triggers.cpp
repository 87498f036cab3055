#include "sim/missions/triggers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "content/schema/handle.hpp"
#include "sim/combat/boarding.hpp"
#include "sim/combat/collisions.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/shots.hpp"
#include "sim/economy/contraband.hpp"
#include "sim/economy/licence.hpp"
#include "sim/economy/market.hpp"
#include "sim/missions/commands.hpp"
#include "sim/missions/goals.hpp"
#include "sim/missions/missions.hpp"
#include "sim/missions/offers.hpp"
#include "sim/missions/places.hpp"
#include "sim/missions/theft.hpp"
#include "sim/salvage/survey.hpp"
#include "sim/salvage/yard.hpp"
#include "sim/ships/sections.hpp"
#include "sim/state/calendar.hpp"
#include "sim/state/journal.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"
#include "sim/travel/journeys.hpp"
#include "sim/travel/jump.hpp"
#include "sim/travel/landing.hpp"

namespace towline {
namespace {

void queue_for(World& world, const Mission& mission, const char* name, const EventTable& event) {
  world.career->journal.pending_events.push_back({mission.number, MissionEventKind::kEvent, name, event.table});
}

bool listens(const Mission& mission, const char* name) {
  return mission.state == MissionState::kActive && mission.def->handles(&Handlers::on, name);
}

/// The table is made only if it is wanted, since most events are of no interest to any mission.
template <class Describe>
void queue_for_all(World& world, const char* name, Describe describe) {
  for (const Mission& mission : world.career->journal.missions) {
    if (listens(mission, name)) queue_for(world, mission, name, describe(EventTable()));
  }
}

bool concerns(const World& world, const Mission& mission, ShipId id) {
  return id == world.player || (world.exists(id) && world.ships[id.slot].owner_id == mission.number);
}

/// A battle has thousands of hits, so a mission hears only of those that involve the player or its own ships.
/// `target` is the other body in a collision, and is empty for a shot.
void queue_damage(World& world, const char* name, ShipId ship, ShipId target, ShipId by, double damage) {
  for (const Mission& mission : world.career->journal.missions) {
    if (!concerns(world, mission, ship) && !concerns(world, mission, target ? target : by)) continue;
    if (!listens(mission, name)) continue;
    queue_for(world, mission, name,
              EventTable().ship("ship", ship).ship("target", target).ship("by", by).number("damage", damage));
  }
}

/// `by` has boarded or hailed `ship`, which may meet a stage's goal.
void queue_contact(World& world, GoalKind kind, const char* name, ShipId ship, ShipId by) {
  for (Mission& mission : world.career->journal.missions) {
    if (mission.state == MissionState::kActive && by == world.player) note_contact(mission, kind, ship);
  }
  queue_for_all(world, name, [&](EventTable e) { return e.ship("ship", ship).ship("target", ship).ship("by", by); });
}

void notify_of_travel(World& world, const Event& event) {
  const auto moved = [&](const char* name, const char* key, const std::string& place) {
    world.career->journal.offers_due = true;
    queue_for_all(world, name, [&](EventTable e) { return e.text(key, place); });
  };
  if (const auto* took_off = event.as<TookOff>()) moved("takeoff", "port", took_off->port);
  if (const auto* left = event.as<SystemLeft>()) moved("leave", "system", left->system);
  if (const auto* entered = event.as<SystemEntered>()) {
    note_arrival(world, entered->system);
    moved("enter", "system", entered->system);
  }
  if (const auto* landed = event.as<Landed>()) {
    note_landing(world, landed->port);
    moved("land", "port", landed->port);
    for (const ShipId load : towed_in(world))
      queue_for_all(world, "deliver", [&](EventTable e) {
        return e.ship("target", load).ship("ship", world.player).text("port", landed->port);
      });
  }
}

void notify_of_towing(World& world, const Event& event) {
  const auto line = [&](const char* name, const auto& details) {
    queue_for_all(world, name, [&](EventTable e) {
      return e.ship("ship", details.ship).ship("target", details.target).line("tether", details.tether);
    });
  };
  if (const auto* bit = event.as<HarpoonBit>()) line("tether", *bit);
  if (const auto* tied = event.as<LineTied>()) line("tether", *tied);
  if (const auto* removed = event.as<LineRemoved>()) line(removed->parted ? "parted" : "let_go", *removed);
  if (const auto* snag = event.as<LineSnagged>()) {
    queue_for_all(world, "snag", [&](EventTable e) {
      return e.ship("ship", snag->ship).ship("target", snag->obstacle).line("tether", snag->tether);
    });
  }
}

void notify_of_combat(World& world, const Event& event) {
  const auto defeat = [&](const char* name, const auto& details) {
    queue_for_all(world, name, [&](EventTable e) { return e.ship("ship", details.ship).ship("by", details.by); });
  };
  if (const auto* disabled = event.as<ShipDisabled>()) defeat("disabled", *disabled);
  if (const auto* destroyed = event.as<ShipDestroyed>()) defeat("destroyed", *destroyed);
  if (const auto* hit = event.as<ShipHit>()) queue_damage(world, "attacked", hit->ship, {}, hit->by, hit->damage);
  if (const auto* hit = event.as<ShipHarmed>()) queue_damage(world, "attacked", hit->ship, {}, hit->by, hit->damage);
  if (const auto* crash = event.as<ShipsCollided>()) {
    queue_damage(world, "impact", crash->ship, crash->other, crash->ship_hit_by, crash->damage);
    queue_damage(world, "impact", crash->other, crash->ship, crash->other_hit_by, crash->damage);
  }
  if (const auto* parted = event.as<SeamParted>()) {
    queue_for_all(world, "seam", [&](EventTable e) {
      return e.ship("ship", parted->ship)
          .ship("piece", parted->piece)
          .ship("by", parted->by)
          .text("seam", parted->seam);
    });
  }
  if (const auto* boarded = event.as<ShipBoarded>())
    queue_contact(world, GoalKind::kBoard, "board", boarded->ship, boarded->by);
}

void notify_of_salvage(World& world, const Event& event) {
  if (event.is<ShipSurveyed>())
    queue_for_all(world, "survey", [&](EventTable e) { return e.ship("ship", event.ship); });
  const auto* dealt = event.as<SalvageDealt>();
  if (dealt == nullptr) return;
  const SalvageDealt::Details& deal = *dealt->details;
  queue_for_all(world, "salvage", [&](EventTable e) {
    if (!deal.faction.empty()) e.text("faction", deal.faction);
    e.table.set({.type = Value::Type::kFlag, .flag = deal.stolen, .key = "stolen"});
    return e.text("deal", std::string(kDealNames.at(static_cast<std::size_t>(deal.deal))))
        .text("name", english(deal.name))
        .text("hull", deal.hull)
        .text("port", world.career->port)
        .number("credits", static_cast<double>(deal.credits))
        .number("price", deal.price);
  });
}

void notify_of_others(World& world, const Event& event) {
  if (const auto* gained = event.as<RankGained>()) {
    world.career->journal.offers_due = true;
    queue_for_all(world, "rank", [&](EventTable e) { return e.text("name", gained->rank->id); });
  }
  if (event.is<DayBegan>()) {
    world.career->journal.offers_due = true;
    queue_for_all(world, "day", [](EventTable e) { return e; });
  }
  if (const auto* arrived = event.as<ShipArrived>()) {
    queue_for_all(world, "arrive", [&](EventTable e) {
      if (!arrived->place.port.empty()) e.text("port", arrived->place.port);
      return e.ship("ship", arrived->ship).text("system", arrived->place.system);
    });
  }
  if (const auto* scanned = event.as<ShipScanned>()) {
    queue_for_all(world, "scan", [&](EventTable e) {
      EventTable found{{.key = "contraband"}};
      for (const CargoItem& lot : scanned->contraband) found.number(lot.commodity->id.c_str(), lot.tonnes);
      if (!scanned->contraband.empty()) e.table.set(found.table);
      return e.ship("ship", scanned->ship).ship("by", scanned->by);
    });
  }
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

/// Queues a mission's next timer or proximity trigger, if one is due. Returns whether it queued one.
bool queue_what_is_due(World& world, Mission& mission, double now) {
  const auto timer = std::ranges::min_element(mission.timers, {}, &Timer::due);
  if (timer != mission.timers.end() && timer->due < now) {
    world.career->journal.pending_events.push_back({mission.number, MissionEventKind::kTimer, timer->name});
    mission.timers.erase(timer);
    return true;
  }
  const auto trigger = std::ranges::find_if(mission.proximity_triggers,
                                            [&](const ProximityTrigger& one) { return has_seen(world, one); });
  if (trigger == mission.proximity_triggers.end()) return false;
  queue_for(world, mission, "near",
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
  notify_of_travel(world, event);
  announce_thefts(world, event);
  notify_of_towing(world, event);
  notify_of_combat(world, event);
  notify_of_salvage(world, event);
  notify_of_others(world, event);
  if (const auto* hailed = event.as<ShipHailed>())
    queue_contact(world, GoalKind::kHail, "hail", hailed->ship, hailed->by);
  if (const auto* traded = event.as<Traded>()) {
    queue_for_all(world, "trade", [&](EventTable e) {
      return e.text("commodity", traded->commodity->id)
          .number("tonnes", traded->tonnes)
          .text("port", world.career->port);
    });
  }
}

std::optional<GoalFault> review_missions(World& world) {
  Journal& journal = world.career->journal;
  // Half a tick is added so that a due time falls on the nearest tick.
  const double now = world.time() + world.dt() / 2;
  for (Mission& mission : journal.missions) {
    if (!mission.under_way() || !world.exists(world.player)) continue;
    // A script can remove a port, and put it back, while the game runs.
    if (!mission.places.empty() && (mission.out_of_place || has_lost_a_place(world, mission)))
      find_stage(world, mission);
    if (mission.waiting_to_begin() && !mission.out_of_place) begin_or_wait(world, mission);
    if (!journal.pending_events.empty()) break;
    if (mission.state != MissionState::kActive) continue;
    if (queue_what_is_due(world, mission, now)) break;
    if (!has_its_cargo(world, mission)) {
      fail_mission(world, mission, tr("The cargo was lost."));
      break;
    }
    if (std::string fault = update_goal(world, mission); !fault.empty())
      return GoalFault{mission.number, std::move(fault)};
    if (journal.pending_events.empty() &&
        std::min(mission.due.value_or(HUGE_VAL), mission.stage_due.value_or(HUGE_VAL)) < now)
      fail_mission(world, mission, tr("Time ran out."));
    if (!journal.pending_events.empty()) break;
  }
  return std::nullopt;
}

void count_flight_time(World& world) {
  for (Mission& mission : world.career->journal.missions)
    mission.ticks_flown += mission.state == MissionState::kActive && world.alive(world.player) ? 1 : 0;
}

}  // namespace towline
