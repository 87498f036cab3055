#include "app/scenarios.hpp"

#include <cstdio>

#include "game/scenario_host.hpp"
#include "platform/window.hpp"
#include "script/load/loader.hpp"
#include "view/scene.hpp"

namespace towline {
namespace {

/// One is made for the first screenshot, so that other headless runs never start SDL.
struct OffscreenRenderer {
  Window window{Window::Kind::kOffScreen};
  Scene scene;

  explicit OffscreenRenderer(const Mods& mods) : scene(window, mods) {}

  void screenshot(const Snapshot& snapshot, const std::string& path) {
    // The camera keeps clear of the last frame's panels, so it takes two frames to settle.
    for (int frame = 0; frame < 2; ++frame) {
      scene.camera = {};
      scene.draw(snapshot, 1, 0).canvas.flush();
    }
    save_png(window.capture(), path);
  }
};

}  // namespace

void print_line(const std::string& line) {
  std::fwrite(line.data(), 1, line.size(), stdout);
  std::fputc('\n', stdout);
  std::fflush(stdout);
}

void run_headless(const Scenario& scenario, Game& game, const std::function<void(const std::string&)>& print) {
  std::optional<OffscreenRenderer> renderer;
  ScenarioHost host = host_for(game);
  host.print = print;
  host.screenshot = [&](const std::string& path) {
    if (!renderer) renderer.emplace(*game.data()->mods);
    renderer->screenshot(game.snapshot(), path);
  };
  run_scenario(scenario, *game.data(), host);
}

}  // namespace towline
