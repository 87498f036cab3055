#include <cstdio>

#include "app/loading.hpp"
#include "app/threads.hpp"
#include "files/disk.hpp"
#include "game/game.hpp"
#include "game/hosting.hpp"
#include "script/scenario.hpp"
#include "ui/cockpit.hpp"

namespace towline {
namespace {

void print_line(const std::string& line) {
  std::fwrite(line.data(), 1, line.size(), stdout);
  std::fputc('\n', stdout);
  std::fflush(stdout);
}

/// Made for the first screenshot, so that other headless runs never start SDL.
struct Darkroom {
  Window window{Window::Kind::kOffScreen};
  Scene scene;

  explicit Darkroom(const Mods& mods) : scene(window, mods) {}

  void develop(const Snapshot& snapshot, const std::string& path) {
    scene.camera = {};
    scene.draw(snapshot, 1, 0).canvas.flush();
    save_png(window.capture(), path);
  }
};

void run_headless(const Scenario& scenario, const GameData& data, Game& game, ScenarioHost host) {
  std::optional<Darkroom> darkroom;

  host.screenshot = [&](const std::string& path) {
    if (!darkroom) darkroom.emplace(*data.mods);
    darkroom->develop(game.snapshot(), path);
  };
  run_scenario(scenario, data, host);
}

void run_in_window(const Scenario& scenario, const GameData& data, Game& game, ScenarioHost host) {
  Window window(Window::Kind::kOnScreen);
  Link link;
  Cockpit cockpit(window, data, link);
  host.tick = [&] {
    if (!link.step(game, true)) throw Fault("the window was closed");
  };
  host.screenshot = [&](const std::string& path) {
    const Snapshot snapshot = game.snapshot();
    link.run_on_window_thread([&] { cockpit.screenshot(snapshot, path); });
  };
  run_side_by_side(cockpit, link, [&] { run_scenario(scenario, data, host); });
}

}  // namespace

int run_command(const Options& options) {
  const Scenario scenario{options.subject, read_file(options.subject), options.seed};
  const std::optional<GameData> data = load_or_report(options, false);
  if (!data) return kFailure;
  std::optional<TemporaryFolder> throwaway;
  const std::filesystem::path user_folder =
      options.user_dir ? std::filesystem::path(*options.user_dir) : throwaway.emplace().path;
  Game game(*data, {options.seed, options.tick_rate, SaveFolder(user_folder / "saves")});
  ScenarioHost host = host_for(game);
  host.print = print_line;
  (options.window ? run_in_window : run_headless)(scenario, *data, game, host);
  return kSuccess;
}

}  // namespace towline
