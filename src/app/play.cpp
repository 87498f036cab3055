#include <random>

#include "app/loading.hpp"
#include "app/threads.hpp"
#include "game/game.hpp"
#include "ui/cockpit.hpp"

namespace towline {

int play_command(const Options& options) {
  const std::optional<GameData> data = load_or_report(options, true);
  if (!data) return kFailure;
  Window window(Window::Kind::kOnScreen);
  Game game(*data, {.seed = std::random_device{}()});
  Link link;
  Cockpit cockpit(window, *data, link);
  const auto course = data->catalog.rules()->start.course;
  cockpit.begin(course ? Command{BeginCourse{course}} : Command{BeginFreeFlight{}});
  run_side_by_side(cockpit, link, [&] {
    while (link.step(game)) {
    }
  });
  return kSuccess;
}

}  // namespace towline
