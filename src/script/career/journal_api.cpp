#include "script/career/journal_api.hpp"

#include <fmt/format.h>

#include "core/strings.hpp"
#include "script/api/player_api.hpp"
#include "script/api/ship_api.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/saved_tables.hpp"
#include "sim/missions/goals.hpp"
#include "sim/missions/missions.hpp"
#include "sim/missions/offers.hpp"
#include "sim/state/world.hpp"
#include "snapshot/guidance.hpp"

namespace towline {
namespace {

const Journal& journal_of(lua_State* lua) {
  static const Journal none;
  const World& world = api_of(lua).world;
  return world.career ? world.career->journal : none;
}

void set_unless_empty(lua_State* lua, const char* name, const std::string& text) {
  if (!text.empty()) set_field(lua, name, text);
}

void set_cargo(lua_State* lua, const Cargo& cargo) {
  lua_newtable(lua);
  for (const CargoItem& lot : cargo) set_field(lua, lot.commodity->id.c_str(), lot.tonnes);
  lua_setfield(lua, -2, "cargo");
}

void push_marker(lua_State* lua, const Marker& marker) {
  lua_newtable(lua);
  set_field(lua, "system", marker.system);
  set_unless_empty(lua, "port", marker.port);
  if (marker.pos) set_field(lua, "pos", *marker.pos);
  push_ship(lua, marker.ship);
  lua_setfield(lua, -2, "ship");
}

void push_goal(lua_State* lua, const World& world, const Mission& mission) {
  const Stage& stage = mission.current();
  StageGoal goal = goal_of(world, mission, stage);
  std::erase_if(goal.ships,
                [&](ShipId id) { return !world.exists(id) || std::ranges::binary_search(mission.met, id); });
  lua_newtable(lua);
  set_field(lua, "kind", kGoalNames.at(static_cast<std::size_t>(goal.kind)));
  set_field(lua, "range", stage.range);
  if (goal.port != nullptr) set_field(lua, "port", goal.port->id());
  if (goal.system) set_field(lua, "system", goal.system->id);
  if (goal.pos) set_field(lua, "pos", *goal.pos);
  set_cargo(lua, stage.cargo);
  push_ships(lua, goal.ships);
  lua_setfield(lua, -2, "ships");
  lua_newtable(lua);
  for (const auto& [name, hook] : stage.handlers.on) set_field(lua, name.c_str(), true);
  lua_setfield(lua, -2, "events");
}

void set_progress(lua_State* lua, const World& world, const Mission& mission) {
  const Guidance guidance = guidance_for(world, mission);
  set_field(lua, "stage", std::int64_t{mission.stage} + 1);
  set_field(lua, "turn", mission.turn);
  set_unless_empty(lua, "stage_id", mission.stage_id);
  set_field(lua, "objective", guidance.objective);
  push_list(lua, guidance.keys, [&](const std::string& key) { push_text(lua, key); });
  lua_setfield(lua, -2, "keys");
  set_unless_empty(lua, "fault", english(join(mission.fault, "\n")));
  if (guidance.time_left) set_field(lua, "time_left", *guidance.time_left);
  push_list(lua, guidance.markers, [&](const Marker& marker) { push_marker(lua, marker); });
  lua_setfield(lua, -2, "markers");
  if (mission.out_of_place) return;
  push_goal(lua, world, mission);
  lua_setfield(lua, -2, "goal");
}

void push_mission(lua_State* lua, const Mission& mission) {
  const World& world = api_of(lua).world;
  lua_newtable(lua);
  set_field(lua, "id", mission.def->id);
  set_field(lua, "number", std::int64_t{mission.number});
  set_field(lua, "state", kMissionStateNames.at(static_cast<std::size_t>(mission.state)));
  set_field(lua, "title", mission.title());
  set_field(lua, "text", mission.terms().text);
  set_field(lua, "reward", to_credits(mission.terms().reward));
  set_field(lua, "jumps", static_cast<int>(route_of(world, mission).size()));
  set_cargo(lua, mission.under_way() ? mission.cargo : mission.terms().cargo);
  for (const std::vector<KeyValue>& table : mission.m.tables)
    Sandbox::of(lua).charge(4 * static_cast<double>(table.size()));
  push_saved_table(lua, mission.m);
  lua_setfield(lua, -2, "m");
  if (mission.under_way()) return set_progress(lua, world, mission);
  push_list(lua, mission.offer_talk().pages, [&](const Page& page) { push(lua, page.text); });
  lua_setfield(lua, -2, "pages");
  push_list(lua, mission.offer_talk().choices, [&](const Reply& reply) { push(lua, reply.text); });
  lua_setfield(lua, -2, "choices");
  set_unless_empty(lua, "refusal", english(acceptance_refusal(world, mission)));
  set_unless_empty(lua, "warning", english(acceptance_warning(world, mission)));
}

template <bool Offered>
bool is_listed(const World& world, const Mission& mission) {
  return Offered ? is_open(world, mission) : mission.under_way();
}

template <bool Offered, bool Unlisted = false>
int list(lua_State* lua) {
  std::vector<const Mission*> listed;
  for (const Mission& mission : journal_of(lua).missions) {
    if (is_listed<Offered>(api_of(lua).world, mission) && (Offered || mission.def->unlisted == Unlisted))
      listed.push_back(&mission);
  }
  push_list(lua, listed, [&](const Mission* mission) { push_mission(lua, *mission); });
  return 1;
}

/// Makes a command about the mission in argument 1, which is an id or a table from one of the lists of missions.
template <class Kind, bool Offered>
Command with_mission(lua_State* lua) {
  if (lua_istable(lua, 1)) {
    lua_getfield(lua, 1, "number");
    return Kind{static_cast<OwnerId>(lua_tointeger(lua, -1))};
  }
  const std::string_view id = check_text(lua, 1);
  for (const Mission& mission : journal_of(lua).missions) {
    if (mission.def->id == id && is_listed<Offered>(api_of(lua).world, mission)) return Kind{mission.number};
  }
  static_cast<void>(check_def<MissionDef>(lua, 1));
  return Kind{};
}

int talk(lua_State* lua) {
  const std::vector<Conversation>& waiting = journal_of(lua).conversations;
  if (waiting.empty()) return 0;
  lua_newtable(lua);
  push_list(lua, waiting[0].talk.pages, [&](const Page& page) { push(lua, page.text); });
  lua_setfield(lua, -2, "pages");
  push_list(lua, waiting[0].talk.choices, [&](const Reply& reply) { push(lua, reply.text); });
  lua_setfield(lua, -2, "choices");
  if (const std::optional<Question>& question = waiting[0].question)
    set_field(lua, "asks", std::string_view(question->wants_number ? "number" : "text"));
  return 1;
}

/// Reads an argument that is a choice's number, `id` or `next`, and returns the choice's index.
std::size_t check_reply(lua_State* lua, int index, const std::vector<Reply>& choices) {
  if (lua_type(lua, index) == LUA_TNUMBER)
    return static_cast<std::size_t>(check_number(lua, index, "the choice", {1, 1000})) - 1;
  const std::string_view id = check_text(lua, index);
  const auto found =
      std::ranges::find_if(choices, [&](const Reply& reply) { return reply.id == id || reply.next == id; });
  return found != choices.end() ? static_cast<std::size_t>(found - choices.begin()) : SIZE_MAX;
}

Command answer(lua_State* lua) {
  const std::vector<Conversation>& waiting = journal_of(lua).conversations;
  if (lua_isnoneornil(lua, 1) || waiting.empty()) return Answer{};
  if (waiting[0].question) return TypeAnswer{std::string(check_text(lua, 1))};
  return Answer{check_reply(lua, 1, waiting[0].talk.choices)};
}

Command accept(lua_State* lua) {
  lua_settop(lua, 2);
  Command command = with_mission<Accept, true>(lua);
  const Mission* mission = find_mission(api_of(lua).world, command.as<Accept>()->mission);
  if (mission == nullptr || lua_isnil(lua, 2)) return command;
  return AnswerOffer{mission->number, check_reply(lua, 2, mission->offer_talk().choices)};
}

/// Starts the mission in the arguments, and returns why it did not begin. Missions are told of a scenario's command at
/// once, so the outcome is known by the time that `submit` returns.
Refusal begin_now(lua_State* lua) {
  const World& world = api_of(lua).world;
  const auto def = check_def<MissionDef>(lua, 1);
  const std::size_t stage = lua_isnoneornil(lua, 2) ? 0 : check_stage(lua, 2, *def);
  const OwnerId number = journal_of(lua).last_number + 1;
  const MissionRecord* record = find_record(journal_of(lua), def->id);
  const int times_done = record != nullptr ? record->times_done : 0;
  if (Refusal refusal = submit(lua, StartMission{def, stage}).refusal; !refusal.empty()) return refusal;

  if (const Mission* mission = find_mission(world, number)) {
    if (!mission->waiting_to_begin()) return {};
    Refusal refusal = ship_refusal(world, *mission);
    submit(lua, Decline{number});
    return refusal;
  }
  record = find_record(journal_of(lua), def->id);
  const bool ended_at_once =
      record != nullptr && (record->times_done > times_done || (record->failed && record->ended_at == world.time()));
  return ended_at_once ? Refusal() : verbatim("its setup declined or failed");
}

int begin(lua_State* lua) {
  Refusal refusal;
  try {
    refusal = begin_now(lua);
  } catch (const Fault& fault) {
    refusal = verbatim(fault.what());
  }
  return push_verdict(lua, refusal);
}

constexpr std::array kJournalViews{
    Member{"offers", guarded<list<true>>, "MissionFacts[]", "The missions that are on offer where the player is."},
    Member{"missions", guarded<list<false>>, "MissionFacts[]", "The missions that are under way."},
    Member{"unlisted", guarded<list<false, true>>, "MissionFacts[]",
           "The missions that are under way and have `unlisted` set, such as the one that keeps warrants."},
};

constexpr std::array kJournalMembers{
    Member{"accept", guarded<action<accept>>,
           "fun(mission: string|MissionFacts, choice?: integer|string): boolean, string?",
           "Accepts an offer, given by its id or taken from `player.offers`. `choice` is as for `player.answer`."},
    Member{"decline", guarded<action<with_mission<Decline, true>>>,
           "fun(mission: string|MissionFacts): boolean, string?", "Declines an offer, which is then withdrawn."},
    Member{"abort", guarded<action<with_mission<Abort, false>>>, "fun(mission: string|MissionFacts): boolean, string?",
           "Gives up a mission, which then counts as failed."},
    Member{"retry", guarded<action<with_mission<Retry, false>>>, "fun(mission: string|MissionFacts): boolean, string?",
           "Resumes a suspended mission, from the handler that failed."},
    Member{"talk", talk, R"({ pages: string[], choices: string[], asks: "text"|"number"|nil }?)",
           "The conversation that is waiting for the player, if there is one."},
    Member{"answer", guarded<action<answer>>, "fun(choice?: integer|string): boolean, string?",
           "Ends the waiting conversation with a choice, given by its number, `id` or `next`. The default is the first "
           "choice. If the conversation asks for text or a number, `choice` is that answer."},
    Member{
        "begin_mission", guarded<begin>, "fun(id: string, stage?: integer|string): boolean, string?",
        "Starts a mission at any stage, without an offer. It is refused if the mission's `setup` declines, or if the "
        "player's ship cannot take the mission on."},
};

int get_variable(lua_State* lua) {
  const std::string_view name = check_text(lua, 2);
  for (const KeyValue& variable : journal_of(lua).variables) {
    if (variable.key.text != name) continue;
    push_saved_value(lua, variable.value);
    return 1;
  }
  return 0;
}

int set_variable(lua_State* lua) {
  const SetVariable command{check_utf8(lua, 2, kMaxNameLength), to_saved_value(lua, 3)};
  if (!command.value && !lua_isnil(lua, 3))
    throw Fault(fmt::format("campaign.{} can hold a number, text, true or false, but not a {}", command.name,
                            luaL_typename(lua, 3)));
  if (lua_type(lua, 3) == LUA_TSTRING) check_utf8(lua, 3, kMaxProseLength);
  submit_or_throw(lua, command);
  return 0;
}

}  // namespace

std::span<const Member> journal_views() { return kJournalViews; }
std::span<const Member> journal_members() { return kJournalMembers; }

std::size_t check_stage(lua_State* lua, int index, const MissionDef& def) {
  if (lua_type(lua, index) == LUA_TNUMBER)
    return static_cast<std::size_t>(
               check_number(lua, index, "the stage", {1, static_cast<double>(def.stages.size())})) -
           1;
  const std::optional<std::size_t> stage = def.find_stage(check_text(lua, index));
  if (!stage) throw Fault(def.unknown_stage(check_text(lua, index)));
  return *stage;
}

void add_campaign_module(lua_State* lua) { add_module(lua, "campaign", guarded<get_variable>, guarded<set_variable>); }

}  // namespace towline
