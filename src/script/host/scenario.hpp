#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "sim/commands.hpp"
#include "snapshot/panels.hpp"

namespace towline {

struct GameData;

/// Connects a scenario to the game that it drives. Any of the functions may throw to end the scenario.
struct ScenarioHost {
  const World& world;
  std::function<Outcome(const Command&)> submit;
  std::function<void()> tick;
  std::function<std::uint64_t()> digest;
  std::function<void(const std::string& file_name)> screenshot;
  std::function<void(const std::string& line)> print;
  std::function<void(const std::string& slot)> save;
  std::function<void(const std::string& slot)> load;
  std::function<std::vector<PanelView>()> panels;
  /// This loads a replay's save and sends its commands. It calls `step` with true for each tick, which `step` must
  /// run, and with false after each command.
  std::function<void(std::string_view text, const std::string& file, const std::function<void(bool)>& step)> replay;
};

struct Scenario {
  std::string file;  ///< Messages give this name.
  std::string bytes;
  std::uint64_t seed = 0;
};

/// Runs a scenario to its end. Throws a `Fault` with its file and line if it fails.
void run_scenario(const Scenario& scenario, const GameData& data, const ScenarioHost& host);

}  // namespace towline
