#include "script/host/scenario.hpp"

#include <fmt/format.h>

#include <array>

#include "core/strings.hpp"
#include "files/mods.hpp"
#include "script/api/api.hpp"
#include "script/api/player_api.hpp"
#include "script/api/salvage_api.hpp"
#include "script/api/ship_api.hpp"
#include "script/api/world_api.hpp"
#include "script/career/company_api.hpp"
#include "script/career/journal_api.hpp"
#include "script/host/scenario_api.hpp"
#include "script/load/loader.hpp"
#include "script/vm/library.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/source_text.hpp"
#include "sim/state/world.hpp"
#include "snapshot/button_command.hpp"

namespace towline {
namespace {

constexpr std::size_t kScenarioMemory = std::size_t{1024} << 20U;

const ScenarioHost& host_of(lua_State* lua) { return static_cast<ScenarioApi&>(api_of(lua)).host; }

int tick(lua_State* lua) {
  host_of(lua).tick();
  return 0;
}

int wait(lua_State* lua) {
  const ScenarioHost& host = host_of(lua);
  const double seconds = check_number(lua, 1, "the time to wait", {0, 1e9});
  for (auto ticks = std::llround(seconds * host.world.tick_rate); ticks > 0; --ticks) host.tick();
  return 0;
}

int sim_time(lua_State* lua) {
  lua_pushnumber(lua, host_of(lua).world.time());
  return 1;
}

int dt(lua_State* lua) {
  lua_pushnumber(lua, host_of(lua).world.dt());
  return 1;
}

int hash(lua_State* lua) {
  push_text(lua, fmt::format("{:016x}", host_of(lua).digest()));
  return 1;
}

int screenshot(lua_State* lua) {
  std::string name(check_text(lua, 1));
  if (name.empty() || name.starts_with('.') || name.find_first_of("/\\:") != std::string::npos ||
      printable(name) != name) {
    throw Fault(fmt::format("a screenshot needs a plain file name, with no folder, but got '{}'", name));
  }
  if (!lower_case(name).ends_with(".png")) name += ".png";
  host_of(lua).screenshot(name);
  return 0;
}

int fly(lua_State* lua) {
  host_of(lua).submit(TakeHelm{check_ship(lua, 1)});
  return 0;
}

int new_game(lua_State* lua) {
  NewPilot pilot{.name = "Pilot", .seed = static_cast<ScenarioApi&>(api_of(lua)).seed};
  read_options(lua, 1, "game.new", [&](Schema& s) { walk_new_pilot(s, pilot); });
  return push_verdict(lua, submit_or_throw(lua, BeginCareer{pilot}).refusal);
}

template <auto Function>
int with_slot(lua_State* lua) {
  (host_of(lua).*Function)(std::string(check_text(lua, 1)));
  return push_verdict(lua, {});
}

Command travel_command(lua_State* lua) { return Travel{check_destination(lua, 1)}; }

/// Returns why the autopilot stopped short of its destination, or an empty refusal if it arrived.
Refusal arrival_refusal(const World& world, const Destination& to, std::uint64_t last_message) {
  if (!world.career || !world.exists(world.player)) return tr("the ship is destroyed");
  if (world.system->id == to.system && world.career->port == to.port) return {};
  const std::vector<Message>& messages = world.career->messages;
  return !messages.empty() && messages.back().number > last_message ? messages.back().text
                                                                    : verbatim("the autopilot was interrupted");
}

int travel(lua_State* lua) {
  constexpr double kLongestVoyage = 4 * 3600;  // s
  const ScenarioHost& host = host_of(lua);
  const World& world = host.world;
  if (port_of(world) != nullptr && port_of(world)->id() == check_text(lua, 1)) return push_verdict(lua, {});
  if (action<travel_command>(lua) == 2) return 2;

  const std::uint64_t last_message = world.career->messages.empty() ? 0 : world.career->messages.back().number;
  for (const double give_up = world.time() + kLongestVoyage; world.career && world.career->voyage; host.tick()) {
    if (world.time() > give_up) return push_verdict(lua, verbatim("the autopilot had not arrived after four hours"));
  }
  return push_verdict(lua, arrival_refusal(world, check_destination(lua, 1), last_message));
}

int begin_course(lua_State* lua) {
  submit_or_throw(lua, BeginCourse{api_of(lua).catalog().get<CourseDef>(check_text(lua, 1))});
  return 0;
}

int begin_skirmish(lua_State* lua) {
  const Catalog& catalog = api_of(lua).catalog();
  const auto skirmish = catalog.get<SkirmishDef>(check_text(lua, 1));
  submit_or_throw(lua, BeginSkirmish{skirmish, catalog.get<ShipDef>(check_text(lua, 2))});
  return 0;
}

int begin_free_flight(lua_State* lua) {
  submit_or_throw(lua, BeginFreeFlight{});
  return 0;
}

int skirmish(lua_State* lua) {
  const std::optional<SkirmishRun>& run = host_of(lua).world.skirmish;
  if (!run) return 0;
  lua_newtable(lua);
  set_field(lua, "wave", static_cast<int>(run->waves_sent));
  set_field(lua, "enemies", run->enemies);
  set_field(lua, "won", run->won);
  return 1;
}

int course(lua_State* lua) {
  const World& world = host_of(lua).world;
  if (!world.course) return 0;
  const CourseRun& run = *world.course;
  lua_newtable(lua);
  push_ship(lua, run.load);
  lua_setfield(lua, -2, "load");
  push_list(lua, run.def->gates, [&](const Gate& gate) { push(lua, gate.pos); });
  lua_setfield(lua, -2, "gates");
  set_field(lua, "bay", run.def->bay.pos);
  set_field(lua, "tasks", std::max(static_cast<int>(run.def->tasks.size()) - static_cast<int>(run.tasks_done), 0));
  set_field(lua, "passed", static_cast<int>(run.gates_passed));
  set_field(lua, "time", static_cast<double>(run.ticks) / world.tick_rate);
  set_field(lua, "finished", run.finished);
  set_field(lua, "cue", steering_cue(world, run));
  return 1;
}

std::optional<PanelView> find_panel(lua_State* lua) {
  const std::string_view id = check_text(lua, 1);
  const Catalog& catalog = api_of(lua).catalog();
  if (!catalog.find<HudDef>(id) && !catalog.find<TabDef>(id)) {
    std::vector<std::string> ids;
    for (const auto& entry : catalog.def_table<HudDef>().defs) ids.push_back(entry.first);
    for (const auto& entry : catalog.def_table<TabDef>().defs) ids.push_back(entry.first);
    throw Fault(fmt::format("unknown panel or tab '{}'{}", id, suggestion_or_list(id, ids)));
  }
  for (PanelView& panel : host_of(lua).panels()) {
    if (panel.id == id) return std::move(panel);
  }
  return std::nullopt;
}

int read_panel(lua_State* lua) {
  const std::optional<PanelView> panel = find_panel(lua);
  if (!panel) {
    lua_pushnil(lua);
    return 1;
  }
  std::vector<std::string> lines;
  for_each_row(panel->rows, [&](const PanelRow& row) {
    if (!row.label.empty()) lines.push_back(english(row.label) + (row.value.empty() ? "" : ": " + english(row.value)));
  });
  push_list(lua, lines, [&](const std::string& line) { push_text(lua, line); });
  return 1;
}

Command pressed_command(lua_State* lua) {
  const std::optional<PanelView> panel = find_panel(lua);
  if (!panel) throw Fault("that panel is not shown");
  const std::string_view label = check_text(lua, 2);
  const PanelRow* button = nullptr;
  for_each_row(panel->rows, [&](const PanelRow& row) {
    if (button == nullptr && row.kind == RowKind::kButton && english(row.label).starts_with(label)) button = &row;
  });
  if (button == nullptr) throw Fault("there is no such button");
  if (!button->command) throw Fault("the button is dimmed");
  return button->command->command;
}

int follow_recording(lua_State* lua) {
  const std::string path = fmt::format("tests/{}.replay", check_text(lua, 1));
  const Sandbox& sandbox = Sandbox::of(lua);
  const Mods::File* file = path.find("..") == std::string::npos
                               ? sandbox.mods.keep(sandbox.mods.shared_path(path, sandbox.running_mod()))
                               : nullptr;
  if (file == nullptr) throw Fault(fmt::format("no mod has the file '{}'", path));
  if (!lua_isnoneornil(lua, 2)) luaL_checktype(lua, 2, LUA_TFUNCTION);
  const ScenarioHost& host = host_of(lua);
  host.replay(file->bytes, file->name, [&](bool is_tick) {
    if (is_tick) host.tick();
    if (!lua_isfunction(lua, 2)) return;
    lua_pushvalue(lua, 2);
    lua_call(lua, 0, 0);
  });
  return 0;
}

constexpr std::array kSim{
    Member{"tick", guarded<tick>, "fun()", "Advances the game by one tick."},
    Member{"wait", guarded<wait>, "fun(seconds: number)",
           "Advances the game by `seconds`, rounded to a whole number of ticks."},
    Member{"time", sim_time, "number", "The game time, in seconds."},
    Member{"dt", dt, "number", "The length of a tick, in seconds."},
    Member{"hash", guarded<hash>, "fun(): string", "A digest of the game's whole state."},
    Member{"screenshot", guarded<screenshot>, "fun(name: string)",
           "Draws the current frame to `name.png` in the working directory, with or without a display. With no player, "
           "the picture takes in every ship."},
};

constexpr std::array kPlayer{
    Member{"fly", guarded<fly>, "fun(ship: Ship)", "Puts the player, the camera and the HUD in this ship."},
    Member{"travel", guarded<travel>, "fun(place: string): boolean, string?",
           "Takes off if need be, flies by autopilot to a port or a system, and lands if it is a port. Danger stops "
           "the flight, and a second call carries on through the danger."},
    Member{"panel", guarded<read_panel>, "fun(id: string): string[]?",
           "The words of each row of a [HUD panel or port tab](interface.md), or nil if it is not shown."},
    Member{"press", guarded<action<pressed_command>>, "fun(id: string, label: string): boolean, string?",
           "Presses the first button of a panel or tab whose words start with `label`."},
    Member{"begin_free_flight", guarded<begin_free_flight>, "fun()",
           "Clears the world, and starts free flight as the menu does."},
    Member{"begin_course", guarded<begin_course>, "fun(id: string)",
           "Clears the world, and starts a [course](data.md#courses)."},
    Member{"course", course, "Course?", "The progress of the current course."},
    Member{"begin_skirmish", guarded<begin_skirmish>, "fun(id: string, ship: string)",
           "Clears the world, and starts a [skirmish](data.md#skirmishes) in the given ship."},
    Member{"skirmish", skirmish, "{ wave: integer, enemies: integer, won: boolean }?",
           "The progress of the current skirmish."},
};

constexpr std::array kGame{
    Member{"new", guarded<new_game>, "fun(options?: NewGame): boolean",
           "Starts a new pilot's game, landed at the starting port."},
    Member{"replay", guarded<follow_recording>, "fun(name: string, watch?: function)",
           "Loads the save that a mod's `tests/NAME.replay` starts with, and repeats what the player did. `watch` is "
           "called after each command and tick."},
    Member{"save", guarded<with_slot<&ScenarioHost::save>>, "fun(slot: string): boolean",
           "Saves the game under the name `slot`, and raises an error if it cannot."},
    Member{
        "load", guarded<with_slot<&ScenarioHost::load>>, "fun(slot: string): boolean",
        "Loads the save named `slot`, even if no game is running. Ships and lines that the scenario holds stay valid."},
};

int index_game(lua_State* lua) { return index_members(lua, kGame, "'game'"); }

int index_sim(lua_State* lua) { return index_members(lua, kSim, "'sim'"); }
int index_scenario_player(lua_State* lua) {
  static const std::vector<Member> members =
      concatenate_members({player_members(), salvage_views(), company_views(), player_gifts(), journal_views(),
                           player_actions(), salvage_actions(), company_actions(), journal_members(), kPlayer});
  return index_members(lua, members, "'player'");
}

}  // namespace

void attach_scenario(lua_State* lua, ScenarioApi& api, std::string_view file) {
  attach_api(lua, api);
  push_environment(lua, file);
  add_world_module(lua);
  add_module(lua, "sim", guarded<index_sim>);
  add_module(lua, "game", guarded<index_game>);
  add_module(lua, "player", guarded<index_scenario_player>);
  add_campaign_module(lua);
}

void run_scenario(const Scenario& scenario, const GameData& data, const ScenarioHost& host) {
  const std::string text = decode_source(scenario.bytes, scenario.file);
  ScenarioApi api{{host.world, host.submit, kScenarioOwner}, host, scenario.seed};
  // A scenario stands outside the world, so its random numbers are its own and drawing one changes no hash.
  Random random{scramble(scenario.seed + 1)};
  Sandbox sandbox(*data.mods, random, kScenarioMemory);
  sandbox.print = host.print;
  sandbox.run(scenario.file, kNoBudget, [&](lua_State* lua) {
    attach_scenario(lua, api, scenario.file);
    sandbox.load(text, scenario.file, -1);
    lua_call(lua, 0, 0);
  });
}

std::span<const Member> sim_members() { return kSim; }
std::span<const Member> game_members() { return kGame; }
std::span<const Member> scenario_player_members() { return kPlayer; }

void walk_new_pilot(Schema& s, NewPilot& pilot) {
  s.text({"pilot", "The pilot's name."}, pilot.name, kMaxNameLength);
  s.flag({"danger", "Turns on hostile traffic and encounters, which a game started from the menu has."}, pilot.danger);
  s.flag({"tutorial", "Turns on the tutorial, which a game started from the menu has."}, pilot.tutorial);
  if (int seed = 0; s.whole({"seed", "Seeds the game's random numbers.", "the scenario's"}, seed, {0, 1e9}))
    pilot.seed = static_cast<std::uint64_t>(seed);
}

}  // namespace towline
