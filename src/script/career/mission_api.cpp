#include "script/career/mission_api.hpp"

#include <fmt/format.h>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "script/api/player_api.hpp"
#include "script/api/salvage_api.hpp"
#include "script/api/scene_api.hpp"
#include "script/api/ship_api.hpp"
#include "script/api/world_api.hpp"
#include "script/career/company_api.hpp"
#include "script/career/journal_api.hpp"
#include "script/career/talk_api.hpp"
#include "script/vm/handles.hpp"
#include "script/vm/to_value.hpp"
#include "sim/missions/missions.hpp"
#include "sim/missions/pay.hpp"
#include "sim/salvage/receipts.hpp"
#include "sim/state/world.hpp"
#include "sim/undo.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxWaits = 1000;

MissionApi& mission_api(lua_State* lua) { return static_cast<MissionApi&>(api_of(lua)); }

Mission& current_mission(lua_State* lua) {
  Mission* mission = find_mission(mission_api(lua).mutable_world, api_of(lua).owner_id);
  if (mission == nullptr) throw Fault("no mission is running yet");
  return *mission;
}

Mission& started_mission(lua_State* lua) {
  if (current_mission(lua).state == MissionState::kOffered)
    throw Fault("'setup' runs before the mission has begun; do this in a stage's 'start'");
  return current_mission(lua);
}

/// Records a transition for when the handler returns. Once a handler has ended the mission, later requests are ignored.
int request_transition(lua_State* lua, StageTransition transition) {
  started_mission(lua);
  StageTransition& requested = mission_api(lua).transition;
  if (requested.kind != StageTransition::Kind::kFinish && requested.kind != StageTransition::Kind::kFail)
    requested = std::move(transition);
  return 0;
}

int next(lua_State* lua) { return request_transition(lua, {StageTransition::Kind::kNext}); }
int go(lua_State* lua) {
  return request_transition(lua, {StageTransition::Kind::kGo, check_stage(lua, 1, *current_mission(lua).def)});
}
int finish(lua_State* lua) { return request_transition(lua, {StageTransition::Kind::kFinish}); }
int fail(lua_State* lua) {
  return request_transition(
      lua, {StageTransition::Kind::kFail, 0, lua_isnoneornil(lua, 1) ? Text() : check_message(lua, 1, kMaxPageLength)});
}

void check_wait_limit(const Mission& mission) {
  if (mission.timers.size() + mission.proximity_triggers.size() >= kMaxWaits)
    throw Fault(fmt::format("the limit of {} timers and watches for one mission is reached", grouped(kMaxWaits)));
}

int timer(lua_State* lua) {
  const World& world = api_of(lua).world;
  Mission& mission = started_mission(lua);
  const double seconds = check_number(lua, 1, "the time", {0, 1e9});
  std::string name(check_text(lua, 2));
  if (!mission.def->handles(&Handlers::timers, name)) {
    std::vector<std::string> known;
    for (const Handlers* handlers :
         {&mission.def->handlers, mission.out_of_place ? &mission.def->handlers : &mission.current().handlers}) {
      for (const auto& [other, hook] : handlers->timers) known.push_back(other);
    }
    throw Fault(fmt::format("there is no handler '{}' in 'timers'{}", name, suggestion_or_list(name, known)));
  }
  check_wait_limit(mission);
  mission.timers.push_back({std::move(name), world.time() + std::max(seconds, world.dt())});
  return 0;
}

int cancel(lua_State* lua) {
  const std::string_view name = check_text(lua, 1);
  std::erase_if(current_mission(lua).timers, [&](const Timer& one) { return one.name == name; });
  std::erase_if(current_mission(lua).proximity_triggers, [&](const ProximityTrigger& one) { return one.name == name; });
  return 0;
}

int watch(lua_State* lua) {
  ProximityTrigger trigger{.ship = check_ship(lua, 1), .system = api_of(lua).world.system->id};
  if (to_handle(lua, 2)) {
    trigger.other = check_ship(lua, 2);
  } else {
    trigger.point = check_vector(lua, 2);
  }
  trigger.range = check_number(lua, 3, "the range", {0, 1e9});
  if (!lua_isnoneornil(lua, 4)) trigger.name = check_utf8(lua, 4, kMaxNameLength);
  check_wait_limit(started_mission(lua));
  current_mission(lua).proximity_triggers.push_back(std::move(trigger));
  return 0;
}

std::vector<std::string> check_keys(lua_State* lua, int index) {
  Value list = check_data(lua, index);
  list.key = "keys";
  Value table;
  table.set(std::move(list));
  std::vector<std::string> keys;
  Diagnostics faults;
  Schema::read(table, api_of(lua).catalog(), faults, [&](Schema& s) { walk_keys(s, "", keys); });
  throw_faults(faults, "mission.objective");
  return keys;
}

int objective(lua_State* lua) {
  Mission& mission = current_mission(lua);
  mission.keys = lua_isnoneornil(lua, 2) ? std::nullopt : std::optional(check_keys(lua, 2));
  mission.objective = lua_isnoneornil(lua, 1) ? Text() : check_message(lua, 1, 2 * kMaxNameLength);
  return 0;
}

int say(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  const Talk talk = read_talk(lua, 1, 2, "mission.say", TalkKind::kStage);
  open_conversation(mission_api(lua).mutable_world, started_mission(lua), talk, false);
  return 0;
}

int ask(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  Question question;
  Talk talk;
  read_options(lua, 1, "mission.ask", [&](Schema& s) { walk_question(s, question, talk.pages); });
  World& world = mission_api(lua).mutable_world;
  open_conversation(world, started_mission(lua), talk, false);
  world.career->journal.conversations.back().question = std::move(question);
  return 0;
}

int unload_mission_cargo(lua_State* lua) {
  Mission& mission = started_mission(lua);
  Cargo cargo = lua_isnoneornil(lua, 1) ? mission.cargo : Cargo{};
  read_arguments(lua, "mission.unload", {"cargo"}, [&](Schema& s) { walk_cargo(s, "cargo", "", cargo); });
  for (const CargoItem& lot : cargo) {
    if (tonnes_of(mission.cargo, *lot.commodity) < lot.tonnes)
      return push_verdict(lua, verbatim("the mission does not have that much aboard"));
  }
  hand_over(mission_api(lua).mutable_world, mission, cargo);
  return push_verdict(lua, {});
}

int load(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  Cargo cargo;
  read_arguments(lua, "mission.load", {"cargo"}, [&](Schema& s) { walk_cargo(s, "cargo", "", cargo); });
  return push_verdict(lua, load_cargo(mission_api(lua).mutable_world, started_mission(lua), cargo));
}

Command start(lua_State* lua) { return StartMission{check_def<MissionDef>(lua, 1)}; }

int release(lua_State* lua) {
  World& world = mission_api(lua).mutable_world;
  const ShipId id = check_ship(lua, 1);
  if (!world.exists(id) || world.ships[id.slot].owner_id != current_mission(lua).number) return 0;
  mission_api(lua).undo->keep_ship(world, id);
  world.ships[id.slot].owner_id = kNoOwner;
  return 0;
}

int id(lua_State* lua) {
  push(lua, current_mission(lua).def->id);
  return 1;
}

int reward(lua_State* lua) {
  push(lua, to_credits(current_mission(lua).terms().reward));
  return 1;
}

int stage(lua_State* lua) {
  const Mission& mission = current_mission(lua);
  mission.stage_id.empty() ? push(lua, std::int64_t{mission.stage} + 1) : push(lua, mission.stage_id);
  return 1;
}

int adjust_pay(lua_State* lua) {
  Text text = check_message(lua, 1, kMaxNameLength);
  const double credits = check_number(lua, 2, "the credits", kAdjustment);
  std::vector<ReceiptLine>& lines = started_mission(lua).adjustments;
  std::erase_if(lines, [&](const ReceiptLine& line) { return line.text == text; });
  if (lines.size() >= kMaxAdjustments)
    throw Fault(fmt::format("the limit of {} adjustments is reached", kMaxAdjustments));
  add_line(lines, std::move(text), credits);
  return 0;
}

constexpr std::array kMissionMembers{
    Member{"next", guarded<next>, "fun()", "Finishes the stage, once the handler returns.", MissionPhase::kBegun},
    Member{"go", guarded<go>, "fun(stage: string|integer)",
           "Goes to the stage with this id or number, once the handler returns. It may restart the current stage.",
           MissionPhase::kBegun},
    Member{"finish", guarded<finish>, "fun()", "Finishes the mission and pays the reward, once.", MissionPhase::kBegun},
    Member{
        "adjust", guarded<adjust_pay>, "fun(text: Text, credits: number)",
        "Adds to the mission's pay, or takes from it, as a line of its receipt. It replaces a line with the same text.",
        MissionPhase::kBegun},
    Member{"fail", guarded<fail>, "fun(reason?: Text)", "Fails the mission, and tells the player the reason.",
           MissionPhase::kBegun},
    Member{"timer", guarded<timer>, "fun(seconds: number, name: string)",
           "After `seconds`, calls the handler `name` in `timers`, once. A stage's timers end with the stage.",
           MissionPhase::kBegun},
    Member{"watch", guarded<watch>, "fun(ship: Ship, place: Ship|Point, range: number, name?: string)",
           "Sends the event `near`, once, when `ship` is within `range` of `place`. The watch ends with the stage, "
           "unless the mission's own `on` handles `near`.",
           MissionPhase::kBegun},
    Member{"cancel", guarded<cancel>, "fun(name: string)", "Ends the timers and watches that are called `name`.",
           MissionPhase::kSetup},
    Member{
        "objective", guarded<objective>, "fun(text?: Text, keys?: string[])",
        "Replaces the stage's objective, and with `keys` its [keys](missions.md#keys). Nil restores the stage's own.",
        MissionPhase::kSetup},
    Member{"say", guarded<say>, "fun(pages: (Text|table<string, Text>)[], choices?: table[])",
           "Opens a conversation, written as a stage's `talk` and `choices` are.", MissionPhase::kBegun},
    Member{"ask", guarded<ask>, "fun(question: Question)",
           "Opens a conversation that ends with a typed answer, which `on.answer` gets as `e.value`.",
           MissionPhase::kBegun},
    Member{"unload", guarded<unload_mission_cargo>, "fun(cargo?: table<string, integer>): boolean, string?",
           "Takes some of the mission's cargo, or all of it, out of the hold.", MissionPhase::kBegun},
    Member{"load", guarded<load>, "fun(cargo: table<string, integer>): boolean, string?",
           "Adds to the mission's cargo, if the hold has room.", MissionPhase::kBegun},
    Member{"signal", guarded<send_signal>, "fun(name: string, data?: table): boolean, string?",
           "The same as `world.signal`."},
    Member{
        "start", guarded<action<start>>, "fun(id: string): boolean, string?",
        "Starts another mission once the handler returns, with no offer and no conditions. If the player's ship cannot "
        "take it on, it [waits](missions.md#offers) until the ship can. Its own `setup` may still decline."},
    Member{"release", guarded<release>, "fun(ship: Ship)",
           "Gives up one of the mission's ships. The ship can then be sold, and its handle dies when the player leaves "
           "the "
           "system.",
           MissionPhase::kSetup},
    Member{"id", guarded<id>, "string", "The mission's id.", MissionPhase::kSetup},
    Member{"stage", guarded<stage>, "string|integer", "The current stage's id, or else its number.",
           MissionPhase::kSetup},
    Member{"reward", guarded<reward>, "integer", "What the mission will pay.", MissionPhase::kSetup},
};

int index_mission(lua_State* lua) {
  static const std::vector<Member> members = concatenate_members({kMissionMembers, mission_scene_members()});
  return index_members(lua, members, "'mission'");
}

int index_player(lua_State* lua) {
  static const std::vector<Member> members = concatenate_members(
      {player_members(), salvage_views(), company_views(), player_gifts(), journal_views(), player_scene_members()});
  return index_members(lua, members, "a mission's 'player'");
}

}  // namespace

std::span<const Member> mission_members() { return kMissionMembers; }

void add_mission_modules(lua_State* lua) {
  add_world_module(lua);
  add_module(lua, "player", guarded<index_player>);
  add_module(lua, "mission", guarded<index_mission>);
  add_campaign_module(lua);
}

}  // namespace towline
