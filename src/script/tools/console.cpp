#include "script/tools/console.hpp"

#include <set>
#include <utility>

#include "content/reading.hpp"
#include "script/host/scenario_api.hpp"
#include "script/load/data_file.hpp"
#include "script/load/loader.hpp"
#include "script/tools/api_reference.hpp"
#include "script/vm/sandbox.hpp"

namespace towline {
namespace {

constexpr std::size_t kMemory = std::size_t{128} << 20U;
constexpr const char* kGlobals = "towline.console";
constexpr const char* kFile = "console";

/// Compiles a console line and pushes it as a function. A line that is an expression returns its value.
void compile(lua_State* lua, const std::string& line) {
  const std::string expression = "return " + line;
  const bool has_value = luaL_loadbufferx(lua, expression.data(), expression.size(), kFile, "t") == LUA_OK;
  lua_pop(lua, 1);
  Sandbox::of(lua).load(has_value ? expression : line, kFile, 1);
}

std::vector<std::string> candidates_after(std::string_view head, const Catalog& catalog) {
  std::vector<std::string> names;
  if (head.ends_with('"') || head.ends_with('\'')) {
    for (const std::string& kind : data_folders()) std::ranges::copy(catalog.names_of(kind), std::back_inserter(names));
    std::ranges::copy(catalog.names_of("ports"), std::back_inserter(names));
    return names;
  }
  if (!head.ends_with('.') && !head.ends_with(':'))
    return {"campaign", "fly", "game", "go", "help", "m", "player", "print", "sim", "spawn", "start", "world"};
  for (const char* module : {"world", "player", "sim", "game"}) {
    if (head.substr(0, head.size() - 1).ends_with(module)) return api_names(module);
  }
  return api_names("ship");
}

}  // namespace

struct Console::State {
  State(const GameData& data, ScenarioHost given)
      : host(std::move(given)),
        api{{host.world, host.submit, kScenarioOwner}, host, 0},
        sandbox(*data.mods, random, kMemory) {}

  ScenarioHost host;
  ScenarioApi api;
  Random random;
  Sandbox sandbox;
  std::vector<Line> output;
};

Console::Console(const GameData& data, ScenarioHost host) : state_(std::make_unique<State>(data, std::move(host))) {
  state_->host.tick = [] { throw Fault("time stands still for the console; close it to let the game go on"); };
  state_->host.screenshot = [](const std::string& /*name*/) { throw Fault("the console cannot take screenshots"); };
  state_->sandbox.print = [this](const std::string& text) { state_->output.push_back({text}); };
  state_->sandbox.run(kFile, kDataFileBudget, [&](lua_State* lua) {
    attach_scenario(lua, state_->api);
    state_->sandbox.load("require('console').install(_G)", kFile, 1);
    lua_call(lua, 0, 0);
    lua_setfield(lua, LUA_REGISTRYINDEX, kGlobals);
  });
}

Console::~Console() = default;

std::vector<Console::Line> Console::run(const std::string& line) {
  try {
    state_->sandbox.run(kFile, kDataFileBudget, [&](lua_State* lua) {
      lua_getfield(lua, LUA_REGISTRYINDEX, kGlobals);
      lua_getfield(lua, 1, "show");
      compile(lua, line);
      lua_call(lua, 0, LUA_MULTRET);
      lua_call(lua, lua_gettop(lua) - 2, 0);
    });
  } catch (const Fault& fault) {
    state_->output.push_back({fault.what(), true});
  }
  return std::exchange(state_->output, {});
}

Completion complete(const std::string& line, const Catalog& catalog) {
  const std::string head =
      line.substr(0, line.find_last_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") + 1);
  std::set<std::string> matches;
  for (const std::string& name : candidates_after(head, catalog)) {
    if (name.starts_with(line.substr(head.size()))) matches.insert(name);
  }
  if (matches.empty()) return {line};
  const std::string& first = *matches.begin();
  return {head + std::string(first.begin(), std::ranges::mismatch(first, *matches.rbegin()).in1),
          {matches.begin(), matches.end()}};
}

}  // namespace towline
