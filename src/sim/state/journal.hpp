#pragma once

#include "content/defs/mission_def.hpp"
#include "content/schema/saved_table.hpp"
#include "content/schema/value.hpp"
#include "sim/state/ship.hpp"

namespace towline {

enum class MissionEventKind : std::uint8_t { kSetup, kStart, kEvent, kTimer, kSignal, kTalked, kClose };
inline constexpr std::array<std::string_view, 7> kMissionEventKindNames{"setup",  "start",  "event", "timer",
                                                                        "signal", "talked", "close"};

/// Something that a mission has yet to be told.
struct MissionEvent {
  OwnerId mission = kNoOwner;
  MissionEventKind kind = MissionEventKind::kEvent;
  std::string name;  ///< Of the event, timer or signal, or of the stage that a talk leads to.
  Value data;
  int turn = 0;                ///< The mission's, when the cue is only for the stage that it was in. Otherwise 0.
  bool whole_mission = false;  ///< The stage has had it, and the mission's own handler is next.
};

template <class Visit>
void fields(MissionEvent& cue, Visit& visit) {
  visit("mission", cue.mission);
  visit("kind", cue.kind);
  visit("name", cue.name);
  visit("data", cue.data);
  visit("turn", cue.turn);
  visit("whole_mission", cue.whole_mission);
}

struct Timer {
  std::string name;
  double due = 0;
};

template <class Visit>
void fields(Timer& timer, Visit& visit) {
  visit("name", timer.name);
  visit("due", timer.due);
}

/// Waits for a ship to come near another, or near a point.
struct ProximityTrigger {
  std::string name;
  ShipId ship;
  ShipId other;
  std::string system;  ///< Of the point.
  Vec2 point;
  double range = 0;
};

template <class Visit>
void fields(ProximityTrigger& trigger, Visit& visit) {
  visit("name", trigger.name);
  visit("ship", trigger.ship);
  visit("other", trigger.other);
  visit("system", trigger.system);
  visit("point", trigger.point);
  visit("range", trigger.range);
}

enum class MissionState : std::uint8_t { kOffered, kActive, kSuspended, kDone, kFailed };
inline constexpr std::array<std::string_view, 5> kMissionStateNames{"offered", "active", "suspended", "done", "failed"};

/// One offer of a mission, and then the playing of it. It is done or failed only while its last handlers run.
struct Mission {
  OwnerId number = kNoOwner;  ///< Its ships have this as their keeper.
  std::shared_ptr<const MissionDef> def;
  MissionState state = MissionState::kOffered;
  std::optional<Terms> own_terms;  ///< From its `setup`.
  double since = 0;                ///< When it was offered, accepted or suspended.
  SavedTable m;
  Cargo cargo;  ///< The part of the player's hold that is the mission's.
  std::optional<double> due;
  std::vector<Timer> timers;
  std::vector<ProximityTrigger> proximity_triggers;

  std::string stage_id;
  std::uint32_t stage = 0;
  int turn = 0;  ///< How many stages it has started.
  std::optional<double> stage_due;
  std::string objective;    ///< As a handler set it.
  std::vector<ShipId> met;  ///< Those of the goal's ships that have met it.
  std::uint64_t ticks_flown = 0;

  std::vector<std::string> fault;  ///< Why it is suspended, line by line.
  bool out_of_place = false;       ///< Its file or its stage is not loaded. It goes on when they are.
  std::vector<MissionEvent> held;  ///< For when it goes on.

  [[nodiscard]] const Terms& terms() const { return own_terms ? *own_terms : def->terms; }
  [[nodiscard]] const std::string& title() const { return terms().title.empty() ? def->id : terms().title; }
  /// Not for one that is out of place.
  [[nodiscard]] const Stage& current() const { return def->stages[stage]; }
  [[nodiscard]] bool under_way() const { return state == MissionState::kActive || state == MissionState::kSuspended; }
};

template <class Visit>
void fields(Mission& mission, Visit& visit) {
  visit("number", mission.number);
  visit("def", mission.def);
  visit("state", mission.state);
  visit("own_terms", mission.own_terms);
  visit("since", mission.since);
  visit("m", mission.m);
  visit("cargo", mission.cargo);
  visit("due", mission.due);
  visit("timers", mission.timers);
  visit("lookouts", mission.proximity_triggers);
  visit("stage_id", mission.stage_id);
  visit("stage", mission.stage);
  visit("turn", mission.turn);
  visit("stage_due", mission.stage_due);
  visit("objective", mission.objective);
  visit("met", mission.met);
  visit("ticks_flown", mission.ticks_flown);
  visit("fault", mission.fault);
  visit("out_of_place", mission.out_of_place);
  visit("held", mission.held);
}

/// How a mission has ended so far.
struct MissionRecord {
  std::string id;
  int times_done = 0;
  bool failed = false;  ///< The last time.
  double ended_at = 0;
};

template <class Visit>
void fields(MissionRecord& record, Visit& visit) {
  visit("id", record.id);
  visit("times_done", record.times_done);
  visit("failed", record.failed);
  visit("ended_at", record.ended_at);
}

/// A talk that is waiting for the player.
struct Conversation {
  OwnerId mission = kNoOwner;
  int turn = 0;
  bool ends_stage = false;
  std::string title;
  Talk talk;
};

template <class Visit>
void fields(Conversation& conversation, Visit& visit) {
  visit("mission", conversation.mission);
  visit("turn", conversation.turn);
  visit("ends_stage", conversation.ends_stage);
  visit("title", conversation.title);
  visit("talk", conversation.talk);
}

struct News {
  std::string headline;
  std::string text;
};

template <class Visit>
void fields(News& news, Visit& visit) {
  visit("headline", news.headline);
  visit("text", news.text);
}

/// The missions that have had their chance at being offered during one visit.
struct OfferVisit {
  std::string place;
  double since = 0;
  std::vector<std::string> drawn;  ///< Sorted.
};

template <class Visit>
void fields(OfferVisit& stay, Visit& visit) {
  visit("place", stay.place);
  visit("since", stay.since);
  visit("drawn", stay.drawn);
}

/// All that a career has to do with missions.
struct Journal {
  std::vector<Mission> missions;  ///< By number.
  OwnerId last_number = kScenarioOwner;
  std::vector<MissionRecord> records;
  std::vector<MissionEvent> pending_events;  ///< Empty between ticks.
  std::vector<Conversation> conversations;
  std::vector<KeyValue> variables;  ///< The campaign's, by name.
  std::vector<News> news;           ///< Oldest first.
  Value changes;                    ///< A patch for each system that has been changed, under its id.
  OfferVisit in_port;
  OfferVisit in_system;
  bool offers_due = false;
  std::uint64_t missions_known = 0;  ///< A hash of the loaded ones, as of the last offers.
};

template <class Visit>
void fields(Journal& journal, Visit& visit) {
  visit("missions", journal.missions);
  visit("last_number", journal.last_number);
  visit("records", journal.records);
  visit("cues", journal.pending_events);
  visit("conversations", journal.conversations);
  visit("variables", journal.variables);
  visit("news", journal.news);
  visit("changes", journal.changes);
  visit("in_port", journal.in_port);
  visit("in_system", journal.in_system);
  visit("offers_due", journal.offers_due);
  visit("missions_known", journal.missions_known);
}

}  // namespace towline
