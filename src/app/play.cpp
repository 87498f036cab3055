#include <random>

#include "app/loading.hpp"
#include "app/threads.hpp"
#include "files/os.hpp"
#include "game/game.hpp"
#include "ui/cockpit.hpp"

namespace towline {

int play_command(const Options& options) {
  const std::optional<GameData> data = load_or_report(options, true);
  if (!data) return kFailure;
  Window window(Window::Kind::kOnScreen);
  const SaveFolder saves(std::filesystem::path(options.user_dir.value_or(default_user_folder().string())) / "saves");
  Game game(*data, {.seed = std::random_device{}(), .saves = saves});
  Link link;
  Cockpit cockpit(window, *data, link, saves);
  run_side_by_side(cockpit, link, [&] {
    while (link.step(game)) {
    }
  });
  return game.autosave() ? kSuccess : kFailure;
}

}  // namespace towline
