#include <random>

#include "app/loading.hpp"
#include "app/options.hpp"
#include "app/threads.hpp"
#include "game/game.hpp"
#include "game/link.hpp"
#include "ui/cockpit.hpp"

namespace towline {

int play_command(const Options& options) {
  const std::filesystem::path folder = user_folder(options, true);
  Diagnostics faults;
  Home home{SaveFolder(folder / "saves"), folder / kSettingsFile, read_or_set_aside(folder / kSettingsFile, faults)};
  for (const Diagnostic& fault : faults.sorted()) home.warning = fault.message;

  Link link;
  Workshop workshop(sources_for(options, folder, home.settings), link);
  const ModSet mods = workshop.status()->set;
  print_faults(faults);
  print_faults(mods);
  if (!mods.data) return kFailure;
  if (!options.fly.empty()) home.opening = BeginFreeFlight{mods.data->catalog.get<ShipDef>(options.fly)};

  Window window(Window::Kind::kOnScreen, home.settings.high_dpi);
  Game game(*mods.data, {.seed = std::random_device{}(), .saves = home.saves});
  Cockpit cockpit(window, game.data(), link, workshop, home);
  run_side_by_side(cockpit, link, [&] {
    while (link.step(game)) {
    }
  });
  return game.autosave() ? kSuccess : kFailure;
}

}  // namespace towline
