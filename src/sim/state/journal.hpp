#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/defs/mission_def.hpp"
#include "content/schema/saved_table.hpp"
#include "content/schema/value.hpp"
#include "sim/state/handling.hpp"
#include "sim/state/ship.hpp"
#include "sim/state/staging.hpp"

namespace towline {

enum class MissionEventKind : std::uint8_t { kSetup, kStart, kEvent, kTimer, kSignal, kTalked, kClose };
inline constexpr std::array<std::string_view, 7> kMissionEventKindNames{"setup",  "start",  "event", "timer",
                                                                        "signal", "talked", "close"};

/// Something that a mission has yet to be told.
struct MissionEvent {
  OwnerId mission = kNoOwner;
  MissionEventKind kind = MissionEventKind::kEvent;
  std::string name;  ///< The name of the event, timer or signal, or of the stage that a talk leads to.
  Value data;
  int turn = 0;                ///< If not 0, the event is dropped unless the mission's `turn` is still this.
  bool whole_mission = false;  ///< The stage's handler has run, and the mission's own handler is next.
};

template <class Visit>
void fields(MissionEvent& event, Visit& visit) {
  visit("mission", event.mission);
  visit("kind", event.kind);
  visit("name", event.name);
  visit("data", event.data);
  visit("turn", event.turn);
  visit("whole_mission", event.whole_mission);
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
  std::string system;  ///< The system that `point` is in.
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
  OwnerId number = kNoOwner;  ///< The mission's ships have this as their `owner_id`.
  std::shared_ptr<const MissionDef> def;
  MissionState state = MissionState::kOffered;
  std::optional<Terms> own_terms;  ///< The terms that its `setup` returned, if it did.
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
  Text objective;                                ///< The objective that a handler set in place of the stage's.
  std::optional<std::vector<std::string>> keys;  ///< The keys that it gave with that objective, if any.
  std::vector<ShipId> met;                       ///< The goal's ships that have met the goal, sorted.
  std::uint64_t ticks_flown = 0;
  /// The ports and systems that its stages name through `m`, and that have existed, sorted. This tells a place that has
  /// gone with its mod from a script's mistake.
  std::vector<std::string> places;

  std::vector<Text> fault;    ///< Why it is suspended, line by line.
  bool out_of_place = false;  ///< Its file, its stage or a place that it needs is not loaded. It goes on when they are.
  std::vector<MissionEvent> held;  ///< The events that wait while the mission is suspended.
  int version = 1;                 ///< `m` and the stage are as this version of the mission's file has them.
  std::optional<Talk> own_offer;   ///< The talk that its offer's functions made, if it has any.
  Staging staging;
  std::optional<Delivery> delivery;      ///< Of the loads that have met a `tow` goal, this was the worst handled.
  std::vector<ReceiptLine> adjustments;  ///< The mission's script has added these to its pay.

  [[nodiscard]] const Terms& terms() const { return own_terms ? *own_terms : def->terms; }
  [[nodiscard]] const Talk& offer_talk() const { return own_offer ? *own_offer : def->offer.talk; }
  [[nodiscard]] bool needs_migration() const { return under_way() && !def->missing && version < def->version; }
  [[nodiscard]] Text title() const { return terms().title.empty() ? tr_data(def->id) : terms().title; }
  /// The current stage. The mission must not be out of place.
  [[nodiscard]] const Stage& current() const { return def->stages[stage]; }
  [[nodiscard]] bool under_way() const { return state == MissionState::kActive || state == MissionState::kSuspended; }
  /// Whether a script started it, and its first stage is held up until the player's ship can take it on.
  [[nodiscard]] bool waiting_to_begin() const { return state == MissionState::kSuspended && turn == 0; }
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
  visit("proximity_triggers", mission.proximity_triggers);
  visit("stage_id", mission.stage_id);
  visit("stage", mission.stage);
  visit("turn", mission.turn);
  visit("stage_due", mission.stage_due);
  visit("objective", mission.objective);
  visit("keys", mission.keys);
  visit("met", mission.met);
  visit("ticks_flown", mission.ticks_flown);
  visit("places", mission.places);
  visit("fault", mission.fault);
  visit("out_of_place", mission.out_of_place);
  visit("held", mission.held);
  visit("version", mission.version);
  visit("own_offer", mission.own_offer);
  visit("staging", mission.staging);
  visit("delivery", mission.delivery);
  visit("adjustments", mission.adjustments);
}

/// How a mission has ended so far.
struct MissionRecord {
  std::string id;
  int times_done = 0;
  bool failed = false;  ///< Whether the last attempt failed.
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
  Text title;
  Talk talk;
  std::optional<Question> question;
};

template <class Visit>
void fields(Conversation& conversation, Visit& visit) {
  visit("mission", conversation.mission);
  visit("turn", conversation.turn);
  visit("ends_stage", conversation.ends_stage);
  visit("title", conversation.title);
  visit("talk", conversation.talk);
  visit("question", conversation.question);
}

struct News {
  Text headline;
  Text text;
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
  std::vector<std::string> drawn;  ///< The missions' ids, sorted.
};

template <class Visit>
void fields(OfferVisit& stay, Visit& visit) {
  visit("place", stay.place);
  visit("since", stay.since);
  visit("drawn", stay.drawn);
}

/// All that a career has to do with missions.
struct Journal {
  std::vector<Mission> missions;  ///< The offers and the missions under way, in order of number.
  OwnerId last_number = kScenarioOwner;
  std::vector<MissionRecord> records;
  std::vector<MissionEvent> pending_events;  ///< It is empty between ticks.
  std::vector<Conversation> conversations;
  std::vector<KeyValue> variables;    ///< The campaign's variables, sorted by name.
  std::vector<News> news;             ///< Oldest first.
  Value changes;                      ///< A patch for each system that has been changed, under its id.
  Value faction_changes;              ///< The same for each faction.
  std::vector<std::string> unlocked;  ///< The ships and outfits whose `sold_if` holds, as "FOLDER/ID", sorted.
  OfferVisit in_port;
  OfferVisit in_system;
  bool offers_due = false;
  std::uint64_t missions_known = 0;  ///< A hash of the missions that were loaded when offers were last drawn.
};

template <class Visit>
void fields(Journal& journal, Visit& visit) {
  visit("missions", journal.missions);
  visit("last_number", journal.last_number);
  visit("records", journal.records);
  visit("pending_events", journal.pending_events);
  visit("conversations", journal.conversations);
  visit("variables", journal.variables);
  visit("news", journal.news);
  visit("changes", journal.changes);
  visit("faction_changes", journal.faction_changes);
  visit("unlocked", journal.unlocked);
  visit("in_port", journal.in_port);
  visit("in_system", journal.in_system);
  visit("offers_due", journal.offers_due);
  visit("missions_known", journal.missions_known);
}

struct World;

/// These return null if there is no such mission or record.
Mission* find_mission(World& world, OwnerId number);
const Mission* find_mission(const World& world, OwnerId number);
const MissionRecord* find_record(const Journal& journal, std::string_view id);

/// The game time of the nearest deadline of any active mission or its stage, if one has a deadline.
std::optional<double> next_deadline(const Journal& journal);

/// Whether a mission wants to know if the player boards this ship.
bool awaits_boarding(const World& world, ShipId ship);

/// The name of a ship or outfit in `Journal::unlocked`.
template <class Def>
std::string unlock_name(const Def& def) {
  return std::string(Def::kFolder) + "/" + def.id;
}

}  // namespace towline
