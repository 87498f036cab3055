#include "support.hpp"

#include <cstdlib>
#include <fstream>

#include "core/assert.hpp"
#include "files/disk.hpp"
#include "game/game.hpp"
#include "game/scenario_host.hpp"
#include "script/host/scenario.hpp"
#include "view/art/tracing.hpp"

namespace towline::test {
namespace {

/// Every unit test runs with assertions on, whatever the build.
struct WithAssertions : testing::Environment {
  void SetUp() override { assertions_enabled = true; }
};
const testing::Environment* const kWithAssertions = testing::AddGlobalTestEnvironment(new WithAssertions);

}  // namespace

namespace fs = std::filesystem;

namespace {

std::string without_folder(std::string text, const fs::path& folder) {
  const std::string prefix = with_slashes(folder);
  // The separator after the folder goes too.
  for (std::size_t at = text.find(prefix); at != std::string::npos; at = text.find(prefix))
    text.erase(at, prefix.size() + 1);
  return text;
}

}  // namespace

std::string Scratch::write(const std::string& name, const Files& files) {
  for (const auto& [file, text] : files) {
    fs::create_directories((path / name / file).parent_path());
    std::ofstream(path / name / file, std::ios::binary) << text;
  }
  return with_slashes(path / name);
}

Loaded::Loaded(std::initializer_list<Files> mods) {
  std::vector<std::string> paths{base_game_path()};
  char name = 'a';
  for (const Files& mod : mods) {
    if (!mod.empty()) paths.push_back(scratch.write(std::string(1, name++), mod));
  }
  Diagnostics found;
  data = load_game_data(paths, trace_silhouette, found);
  for (const Diagnostic& fault : found.sorted()) faults.push_back(without_folder(to_string(fault), scratch.path));
}

std::string play(const Loaded& loaded, const std::string& text, const fs::path& saves, int tick_rate) {
  if (!loaded.faults.empty()) return loaded.faults[0];
  Game game(loaded.data, {.tick_rate = tick_rate, .saves = SaveFolder(saves)});
  std::string output;
  game.report = [&](const Diagnostic& fault) { output += to_string(fault) + "\n"; };
  ScenarioHost host = host_for(game);
  host.screenshot = [&](const std::string& name) { output += "screenshot " + name + "\n"; };
  host.print = [&](const std::string& line) { output += line + "\n"; };
  try {
    run_scenario({"test.lua", text}, loaded.data, host);
  } catch (const Fault& fault) {
    output += to_string(fault.diagnostic());
  }
  return without_folder(without_folder(output, loaded.scratch.path), saves);
}

std::string run_lua(const std::string& text, const Files& mod, int tick_rate) {
  const Loaded loaded({mod});
  return play(loaded, text, loaded.scratch.path / "saves", tick_rate);
}

std::string run_lua_with_prints(const std::string& text, const Files& mod) {
  testing::internal::CaptureStderr();
  const std::string output = run_lua(text, mod);
  return testing::internal::GetCapturedStderr() + output;
}

void seed_properties() {
  // SDL_setenv would not reach the C library on Windows.
  static std::string setting = "RC_PARAMS=seed=1 max_success=200";
  if (std::getenv("RC_PARAMS") == nullptr) putenv(setting.data());
}

}  // namespace towline::test
