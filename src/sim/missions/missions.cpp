#include "sim/missions/missions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/assert.hpp"
#include "core/strings.hpp"
#include "sim/economy/money.hpp"
#include "sim/factions/factions.hpp"
#include "sim/fleet/crew.hpp"
#include "sim/flight/hull.hpp"
#include "sim/missions/endings.hpp"
#include "sim/missions/goals.hpp"
#include "sim/missions/pay.hpp"
#include "sim/missions/places.hpp"
#include "sim/missions/triggers.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/staging/speech.hpp"
#include "sim/state/career.hpp"
#include "sim/state/limits.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/force_fields.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxConversations = 50;

Journal& journal_of(World& world) { return world.career->journal; }

/// Queues an event ahead of those that are waiting.
void queue_first(World& world, MissionEvent event) {
  std::vector<MissionEvent>& pending_events = journal_of(world).pending_events;
  pending_events.insert(pending_events.begin(), std::move(event));
}

void announce_hold_up(World& world, const Mission& mission, Text text) {
  if (!mission.def->quiet) post_message(world, std::move(text), true);
}

Refusal room_refusal(const World& world, const Cargo& cargo) {
  if (cargo.empty()) return {};
  const int room = world.exists(world.player) ? room_in_hold(world.ships[world.player.slot]) : 0;
  if (tonnes_in(cargo) <= room) return {};
  if (has_counted(cargo))
    return tr("it needs room for {}, and the hold has room for {}", amount_text(cargo), number_text(room));
  return tr("it needs {} t of room, and the hold has {} t", number_text(tonnes_in(cargo)), number_text(room));
}

Refusal tow_refusal(const World& world, const Mission& mission) {
  const Ship& ship = world.ships[world.player.slot];
  const double load = mission.terms().load;
  if (Refusal refusal = strength_refusal(world, mission.terms().pull, mission.terms().crew); !refusal.empty())
    return refusal;
  if (load == 0) return {};
  if (first_outfit(ship, OutfitKind::kHarpoon) == nullptr) return tr("it needs a harpoon");
  const double fuel = world.rules->travel.jump_fuel + world.rules->travel.tow_fuel * load;
  if (fuel <= ship.stats.fuel || route_of(world, mission).empty()) return {};
  return tr("a jump with that load takes {} fuel, and the tank holds {}", number_text(std::ceil(fuel)),
            number_text(ship.stats.fuel));
}

/// Records how a mission ended and queues its closing. `last_event` names the handler that hears of the end.
void end_mission(World& world, Mission& mission, MissionState outcome, const char* last_event, Value data = {}) {
  Journal& journal = journal_of(world);
  const MissionDef& def = *mission.def;
  mission.state = outcome;
  hand_over(world, mission, Cargo(mission.cargo));

  auto record = std::ranges::find(journal.records, def.id, &MissionRecord::id);
  if (record == journal.records.end()) record = journal.records.insert(record, {def.id});
  record->failed = outcome == MissionState::kFailed;
  record->times_done += record->failed ? 0 : 1;
  record->ended_at = world.time();

  // It is back on offer at once, unless that would be a way to draw a better job.
  if (def.offer.at != OfferSource::kAuto && !(def.offer.repeatable && def.setup))
    std::erase(journal.in_port.drawn, def.id);
  journal.offers_due = true;
  queue_first(world, {mission.number, MissionEventKind::kClose});
  if (!mission.out_of_place && mission.turn > 0)
    queue_first(world, {mission.number, MissionEventKind::kEvent, last_event, std::move(data)});
}

/// What came into port is handed over, unless the player won it in a fight. What waits elsewhere is forgotten.
void release_ship(World& world, ShipId id, bool failed) {
  Ship& ship = world.ships[id.slot];
  const bool prize = ship.defeated && ship.dormant && ship.dormant->berthed;
  if (id != world.player && ship.dormant && !prize) return remove_ship(world, id);
  ship.owner_id = kNoOwner;
  if (ship.title == Title::kNone && failed && !ship.defeated) ship.title = Title::kClaimed;
  if (ship.leader == world.player) ship.leader = {};
}

/// Points a mission at its stage in its file as that now is. Returns what it needs that is not loaded, if anything.
Text locate_stage(const World& world, Mission& mission) {
  const MissionDef& def = *mission.def;
  if (def.missing) return tr("Its mod is not loaded.");
  if (mission.version > def.version) return tr("It was begun with a newer version of its mod.");
  const std::size_t index =
      mission.stage_id.empty() ? mission.stage : def.find_stage(mission.stage_id).value_or(SIZE_MAX);
  if (index >= def.stages.size()) {
    return tr("It no longer has a stage {}.",
              verbatim(mission.stage_id.empty() ? std::to_string(mission.stage + 1) : "'" + mission.stage_id + "'"));
  }
  mission.stage = static_cast<std::uint32_t>(index);
  mission.stage_id = mission.current().id;
  const std::string place = missing_place(world, mission);
  return place.empty() ? Text()
                       : tr("It needs the place '{}', which is gone. It goes on when that is back.", verbatim(place));
}

}  // namespace

Mission& add_mission(World& world, std::shared_ptr<const MissionDef> def) {
  Journal& journal = journal_of(world);
  const int version = def->version;
  journal.missions.push_back(
      {.number = ++journal.last_number, .def = std::move(def), .since = world.time(), .version = version});
  return journal.missions.back();
}

Refusal mission_limit_refusal(const World& world) {
  const Journal& journal = world.career->journal;
  // Unlisted missions are counted apart, so that those of the base game leave a mod the whole of the limit.
  std::array<std::int64_t, 2> counts{};
  for (const Mission& mission : journal.missions)
    counts.at(mission.def->unlisted ? 1 : 0) += mission.under_way() ? 1 : 0;
  for (const MissionEvent& event : journal.pending_events) {
    const Mission* mission = event.kind == MissionEventKind::kSetup ? find_mission(world, event.mission) : nullptr;
    if (mission != nullptr) ++counts.at(mission->def->unlisted ? 1 : 0);
  }
  const std::int64_t count = std::ranges::max(counts);
  return count >= std::int64_t{kMaxMissions} ? tr("the limit of {} missions at once is reached", kMaxMissions)
                                             : Refusal();
}

Refusal ship_refusal(const World& world, const Mission& mission) {
  if (!world.exists(world.player)) return tr("the ship is destroyed");
  const Refusal refusal = room_refusal(world, mission.terms().cargo);
  return refusal.empty() ? tow_refusal(world, mission) : refusal;
}

Refusal acceptance_refusal(const World& world, const Mission& mission) {
  if (Refusal refusal = mission_limit_refusal(world); !refusal.empty()) return refusal;
  if (Obstruction found = find_obstruction(world, mission); found.is_certain) return std::move(found.reason);
  return ship_refusal(world, mission);
}

Text acceptance_warning(const World& world, const Mission& mission) {
  if (mission.state != MissionState::kOffered) return {};
  Obstruction found = find_obstruction(world, mission);
  return found.is_certain ? Text() : std::move(found.reason);
}

void begin_mission(World& world, Mission& mission, std::size_t stage) {
  mission.state = MissionState::kActive;
  mission.since = world.time();
  mission.own_offer.reset();
  if (mission.terms().deadline > 0) mission.due = world.time() + mission.terms().deadline;
  load_cargo(world, mission, mission.terms().cargo);
  journal_of(world).offers_due = true;
  enter_stage(world, mission, stage);
}

void begin_or_close(World& world, OwnerId number) {
  Mission& mission = *find_mission(world, number);
  if (!mission_limit_refusal(world).empty()) {
    note_limit(world, {"missions at once", kMaxMissions, "missions do not start by themselves"});
  } else if (ship_refusal(world, mission).empty()) {
    return begin_mission(world, mission, 0);
  }
  close_mission(world, number);
}

void begin_or_wait(World& world, Mission& mission) {
  const Refusal refusal = ship_refusal(world, mission);
  if (refusal.empty()) {
    mission.fault.clear();
    return begin_mission(world, mission, mission.stage);
  }
  if (!mission.waiting_to_begin())
    announce_hold_up(world, mission, tr("{} cannot begin yet: {}.", mission.title(), refusal));
  mission.stage_id = mission.current().id;
  suspend_mission(world, mission, {tr("It cannot begin yet: {}.", refusal)});
}

Refusal load_cargo(World& world, Mission& mission, const Cargo& cargo) {
  if (Refusal refusal = room_refusal(world, cargo); !refusal.empty()) return refusal;
  for (const CargoItem& lot : cargo) {
    add_cargo(mission.cargo, lot);
    add_cargo(world.ships[world.player.slot].cargo, lot);
    update_mass(world, world.player);
  }
  return {};
}

void hand_over(World& world, Mission& mission, const Cargo& cargo) {
  const auto take = [](Cargo& from, const CargoItem& lot) {
    add_cargo(from, {lot.commodity, -std::min(lot.tonnes, tonnes_of(from, *lot.commodity))});
  };
  for (const CargoItem& lot : cargo) {
    take(mission.cargo, lot);
    if (!world.exists(world.player)) continue;
    take(world.ships[world.player.slot].cargo, lot);
    update_mass(world, world.player);
  }
}

void enter_stage(World& world, Mission& mission, std::size_t stage) {
  TOWLINE_ASSERT(stage < mission.def->stages.size());
  const Stage& next = mission.def->stages[stage];
  const bool again = stage == mission.stage && mission.turn > 0;
  std::erase_if(mission.timers, [&](const Timer& timer) {
    return !mission.def->handlers.timers.contains(timer.name) && (again || !next.handlers.timers.contains(timer.name));
  });
  if (mission.turn > 0 && !mission.def->handlers.on.contains("near")) mission.proximity_triggers.clear();
  mission.stage = static_cast<std::uint32_t>(stage);
  mission.stage_id = next.id;
  mission.stage_due = next.deadline > 0 ? std::optional(world.time() + next.deadline) : std::nullopt;
  mission.objective = {};
  mission.keys.reset();
  mission.met.clear();
  mission.ticks_flown = 0;
  queue_first(world, {.mission = mission.number, .kind = MissionEventKind::kStart, .turn = ++mission.turn});
}

void finish_stage(World& world, Mission& mission) {
  const Stage& stage = mission.current();
  const std::size_t next = mission.def->find_stage(stage.next).value_or(mission.stage + 1);
  stage.last || next == mission.def->stages.size() ? finish_mission(world, mission) : enter_stage(world, mission, next);
}

void finish_mission(World& world, Mission& mission) {
  const Credits reward = pay_mission(world, mission);
  for (const Standing& gain : mission.def->standing)
    add_standing(world, side_of(world, gain.faction.get()), gain.points);
  announce_ending(world, mission, Ending::kDone, reward > 0 ? tr("Paid {}.", credits_text(reward)) : Text{});
  end_mission(world, mission, MissionState::kDone, "finish");
}

void fail_mission(World& world, Mission& mission, const Text& reason) {
  announce_ending(world, mission, Ending::kFailed, reason);
  end_mission(world, mission, MissionState::kFailed, "fail", EventTable().text("reason", english(reason)).table);
}

void abort_mission(World& world, Mission& mission) {
  announce_ending(world, mission, Ending::kGivenUp, {});
  std::erase_if(journal_of(world).conversations,
                [&](const Conversation& waiting) { return waiting.mission == mission.number; });
  silence_radio(world, mission.number);
  end_mission(world, mission, MissionState::kFailed, "abort");
}

void close_mission(World& world, OwnerId number) {
  TOWLINE_ASSERT(find_mission(world, number) != nullptr);
  const bool failed = find_mission(world, number)->state == MissionState::kFailed;
  for (const ShipId id : world.ship_slots) {
    if (world.ships[id.slot].owner_id == number) release_ship(world, id, failed);
  }
  remove_scripted_fields(world, [&](const ScriptedField& field) { return field.owner_id == number; });
  std::erase_if(journal_of(world).missions, [&](const Mission& mission) { return mission.number == number; });
}

void suspend_mission(World& world, Mission& mission, std::vector<Text> fault) {
  if (std::exchange(mission.state, MissionState::kSuspended) != MissionState::kSuspended) mission.since = world.time();
  mission.fault = std::move(fault);
}

void resume_mission(World& world, Mission& mission) {
  TOWLINE_ASSERT(mission.state == MissionState::kSuspended && !mission.out_of_place);
  if (mission.waiting_to_begin()) return begin_or_wait(world, mission);
  const double lost = world.time() - mission.since;
  for (std::optional<double>* due : {&mission.due, &mission.stage_due}) {
    if (*due) **due += lost;
  }
  for (Timer& timer : mission.timers) timer.due += lost;
  mission.state = MissionState::kActive;
  mission.fault.clear();
  std::ranges::move(std::exchange(mission.held, {}), std::back_inserter(journal_of(world).pending_events));
}

void find_stage(World& world, Mission& mission) {
  const bool was_out = mission.out_of_place;
  const Text absence = locate_stage(world, mission);
  mission.out_of_place = !absence.empty();
  if (mission.out_of_place) {
    suspend_mission(world, mission, {absence});
    // A migration may yet find the stage.
    if (!was_out && !mission.needs_migration())
      announce_hold_up(world, mission, tr("Suspended: {}. {}", mission.title(), absence));
  } else if (was_out) {
    resume_mission(world, mission);
  }
}

void complete_migration(World& world, Mission& mission, std::optional<std::size_t> stage) {
  mission.version = mission.def->version;
  if (stage) {
    mission.stage = static_cast<std::uint32_t>(*stage);
    mission.stage_id = mission.current().id;
  }
  const bool was_out = mission.out_of_place;
  find_stage(world, mission);
  if (was_out && mission.out_of_place)
    announce_hold_up(world, mission, tr("Suspended: {}. {}", mission.title(), mission.fault.front()));
}

void find_stages(World& world) {
  for (Mission& mission : journal_of(world).missions) {
    note_saved_places(world, mission);
    if (!mission.under_way()) continue;
    find_stage(world, mission);
    // With no event held, it was stopped by a goal that made no sense, which a mod that is back may have mended.
    const bool stopped_by_goal = mission.state == MissionState::kSuspended && !mission.out_of_place &&
                                 !mission.waiting_to_begin() && mission.held.empty();
    if (stopped_by_goal && goal_of(world, mission, mission.current()).fault.empty()) resume_mission(world, mission);
  }
}

void open_conversation(World& world, const Mission& mission, const Talk& talk, bool ends_stage) {
  std::vector<Conversation>& waiting = journal_of(world).conversations;
  if (waiting.size() >= kMaxConversations)
    throw Fault(fmt::format("the limit of {} conversations waiting is reached", kMaxConversations));
  waiting.push_back({mission.number, mission.turn, ends_stage, mission.title(), talk});
}

}  // namespace towline
