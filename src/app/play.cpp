#include <fmt/core.h>

#include <future>
#include <random>

#include "app/loading.hpp"
#include "app/options.hpp"
#include "app/threads.hpp"
#include "app/user_dir_lock.hpp"
#include "core/strings.hpp"
#include "game/game.hpp"
#include "game/recorder.hpp"
#include "game/sim_channel.hpp"
#include "ui/client.hpp"
#include "view/art/tracing.hpp"

namespace towline {

int play_command(const Options& options) {
  const std::filesystem::path folder = user_folder(options, true);
  UserDirLock dir_lock(folder);
  Diagnostics faults;
  if (!dir_lock.trouble().empty()) faults.warning({"towline"}, dir_lock.trouble());
  Home home{SaveFolder(folder / "saves"), folder / kSettingsFile, read_or_set_aside(folder / kSettingsFile, faults)};
  for (const Diagnostic& fault : faults.sorted()) home.warning = fault.message;
  print_faults(faults);

  // The mods load while the window opens.
  SimChannel channel;
  const ModReloader::Sources sources = sources_for(options, folder, home.settings);
  prepare_tracing();
  auto loading = std::async(std::launch::async, [&] { return std::make_unique<ModReloader>(sources, channel); });
  Window window(Window::Kind::kOnScreen, home.settings.high_dpi);
  const std::unique_ptr<ModReloader> reloader = loading.get();
  const ModSet mods = reloader->status()->set;
  print_faults(mods);
  if (!mods.data) throw Fault("the base game does not load", {sources.base});
  if (!options.fly.empty()) home.opening = BeginFreeFlight{mods.data->catalog.get<ShipDef>(options.fly)};

  Game game(*mods.data, {.seed = std::random_device{}(), .saves = home.saves, .threads = options.threads});
  home.crash = dir_lock.begin();
  if (home.crash && !home.crash->empty())
    fmt::print(stderr, "Towline did not close properly last time. Its recording is {}\n",
               printable(home.crash->string()));
  Client client(window, game.data(), channel, *reloader, home);
  run_side_by_side([&] { client.run(); }, channel,
                   [&] {
                     if (dir_lock.trouble().empty())
                       game.record(std::make_unique<Recorder>(dir_lock.recording(), Recorder::Kind::kRolling));
                     while (channel.step(game)) {
                     }
                   });
  game.end_recording();
  dir_lock.close();
  return game.autosave() ? kSuccess : kFailure;
}

}  // namespace towline
