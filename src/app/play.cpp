#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <random>

#include "app/loading.hpp"
#include "app/options.hpp"
#include "app/threads.hpp"
#include "app/user_dir_lock.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"
#include "game/game.hpp"
#include "game/recorder.hpp"
#include "game/sim_channel.hpp"
#include "ui/client.hpp"
#include "view/art/tracing.hpp"

namespace towline {

namespace {

/// Puts the first few faults in words for a notice. The log has them all, with whole paths.
std::string summary_of(const Diagnostics& faults) {
  constexpr std::size_t kMaxShown = 3;
  const std::vector<Diagnostic> all = faults.sorted();
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < std::min(all.size(), kMaxShown); ++i) {
    const Origin& origin = all[i].origin;
    const std::string file = std::filesystem::path(origin.file).filename().string();
    parts.push_back(printable(origin.line > 0 ? fmt::format("line {} of {}: {}", origin.line, file, all[i].message)
                                              : all[i].message));
  }
  if (all.size() > kMaxShown) parts.push_back(fmt::format("{} more in {}", all.size() - kMaxShown, kGameLogFile));
  return join(parts, "; ");
}

}  // namespace

int play_command(const Options& options) {
  UserDirLock dir_lock(options.user_dir);
  const std::filesystem::path& folder = dir_lock.folder();
  // The lock comes first, so that a second copy of the game leaves the first one's log alone.
  if (dir_lock.write_error().empty()) start_log(folder / kGameLogFile);
  Diagnostics faults;
  if (!dir_lock.write_error().empty()) faults.warning({"towline"}, dir_lock.write_error());
  const std::filesystem::path settings_file = path_in(folder, kSettingsFile);
  PlayerProfile profile{SaveFolder(path_in(folder, "saves")), settings_file, read_settings(settings_file, faults)};
  profile.best_times_file = path_in(folder, "best_times.json");
  profile.best_times = read_best_times(profile.best_times_file, faults);
  profile.warning = summary_of(faults);
  print_faults(faults);

  // The mods load while the window opens.
  SimChannel channel;
  const ModReloader::Sources sources = sources_for(options, folder, profile.settings);
  prepare_tracing();
  auto loading = std::async(std::launch::async, [&] { return std::make_unique<ModReloader>(sources, channel); });
  Window window(Window::Kind::kOnScreen, profile.settings.high_dpi, std::nullopt);
  const std::unique_ptr<ModReloader> reloader = loading.get();
  const ModSet mods = reloader->status()->set;
  log_mods(mods);
  print_faults(mods);
  if (!mods.data) throw Fault("the base game does not load", {sources.base});
  if (!options.fly.empty()) profile.opening = BeginFreeFlight{mods.data->catalog.get<ShipDef>(options.fly)};
  if (!options.edit.empty()) profile.draft.emplace(mods.data, options.edit, options.mods.back());

  Game game(*mods.data, {.seed = std::random_device{}(), .saves = profile.saves, .threads = options.threads});
  profile.crash = dir_lock.begin();
  if (profile.crash) log_line("the last run did not close properly");
  if (profile.crash && !profile.crash->empty()) {
    fmt::print(stderr, "Towline did not close properly last time. Its recording is {}, and its log is {}\n",
               printable(profile.crash->string()),
               printable(std::filesystem::path(*profile.crash).replace_extension(".log").string()));
  }
  Client client(window, game.data(), channel, *reloader, profile);
  run_side_by_side([&] { client.run(); }, channel,
                   [&] {
                     if (dir_lock.write_error().empty())
                       game.record(std::make_unique<Recorder>(dir_lock.recording(), Recorder::Kind::kRolling));
                     while (channel.step(game)) {
                     }
                   });
  game.end_recording();
  dir_lock.close();
  const bool saved = game.autosave();
  log_line("closed properly");
  return saved ? kSuccess : kFailure;
}

}  // namespace towline
