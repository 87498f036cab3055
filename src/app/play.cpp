#include <fmt/core.h>

#include <future>
#include <random>

#include "app/loading.hpp"
#include "app/options.hpp"
#include "app/tenancy.hpp"
#include "app/threads.hpp"
#include "core/text.hpp"
#include "game/game.hpp"
#include "game/link.hpp"
#include "game/recorder.hpp"
#include "ui/cockpit.hpp"
#include "view/tracing.hpp"

namespace towline {

int play_command(const Options& options) {
  const std::filesystem::path folder = user_folder(options, true);
  Tenancy tenancy(folder);
  Diagnostics faults;
  if (!tenancy.trouble().empty()) faults.warning({"towline"}, tenancy.trouble());
  Home home{SaveFolder(folder / "saves"), folder / kSettingsFile, read_or_set_aside(folder / kSettingsFile, faults)};
  for (const Diagnostic& fault : faults.sorted()) home.warning = fault.message;
  print_faults(faults);

  // The mods load while the window opens.
  Link link;
  const Workshop::Sources sources = sources_for(options, folder, home.settings);
  prepare_tracing();
  auto loading = std::async(std::launch::async, [&] { return std::make_unique<Workshop>(sources, link); });
  Window window(Window::Kind::kOnScreen, home.settings.high_dpi);
  const std::unique_ptr<Workshop> workshop = loading.get();
  const ModSet mods = workshop->status()->set;
  print_faults(mods);
  if (!mods.data) throw Fault("the base game does not load", {sources.base});
  if (!options.fly.empty()) home.opening = BeginFreeFlight{mods.data->catalog.get<ShipDef>(options.fly)};

  Game game(*mods.data, {.seed = std::random_device{}(), .saves = home.saves, .threads = options.threads});
  home.crash = tenancy.begin();
  if (home.crash && !home.crash->empty())
    fmt::print(stderr, "Towline did not close properly last time. Its recording is {}\n",
               printable(home.crash->string()));
  Cockpit cockpit(window, game.data(), link, *workshop, home);
  run_side_by_side([&] { cockpit.run(); }, link,
                   [&] {
                     if (tenancy.trouble().empty())
                       game.record(std::make_unique<Recorder>(tenancy.recording(), Recorder::Kind::kRolling));
                     while (link.step(game)) {
                     }
                   });
  game.end_recording();
  tenancy.close();
  return game.autosave() ? kSuccess : kFailure;
}

}  // namespace towline
