#include <fmt/format.h>

#include "app/loading.hpp"
#include "app/options.hpp"
#include "app/scenarios.hpp"
#include "app/threads.hpp"
#include "files/disk.hpp"
#include "game/recorder.hpp"
#include "game/scenario_host.hpp"
#include "game/sim_channel.hpp"
#include "ui/client.hpp"

namespace towline {
namespace {

/// Frames are not timed for this many seconds, while pictures are being made.
constexpr double kWarmUp = 2;

void run_in_window(const Scenario& scenario, const Options& options, Game& game) {
  const std::shared_ptr<const GameData> data = game.data();
  SimChannel channel;
  Diagnostics reported_by_loading;
  ModReloader reloader(sources_for(options, false, reported_by_loading), channel);
  Window window(Window::Kind::kOnScreen);
  Client client(window, data, channel, reloader, {});
  ScenarioHost host = host_for(game);
  host.print = print_line;
  if (options.time_frames) window.set_pacing(false, INT32_MAX);
  std::uint64_t first_frame = 0;
  host.tick = [&] {
    if (!channel.step(game, true)) throw Fault("the window was closed");
    if (game.world().time() <= kWarmUp) first_frame = window.frames();
  };
  host.screenshot = [&](const std::string& path) {
    const Snapshot snapshot = game.snapshot();
    channel.run_on_window_thread([&] { client.screenshot(snapshot, path); });
  };
  run_side_by_side([&] { client.run(); }, channel, [&] { run_scenario(scenario, *data, host); });
  const std::uint64_t frames = window.frames() - first_frame;
  if (options.time_frames && game.world().time() > kWarmUp)
    print_line(fmt::format("{} frames, {:.2f} ms each", frames,
                           1000 * (game.world().time() - kWarmUp) / static_cast<double>(frames)));
}

}  // namespace

int run_command(const Options& options) {
  if (const std::filesystem::path own = user_folder(options, false); !own.empty()) start_log(own / kScenarioLogFile);
  const Scenario scenario{options.subject, read_file(options.subject), options.seed};
  const std::optional<GameData> data = load_or_report(options, false);
  if (!data) return kFailure;
  log_mods(*data->mods);
  std::optional<TemporaryFolder> throwaway;
  const std::filesystem::path folder = options.user_dir ? user_folder(options, false) : throwaway.emplace().path;
  Game game(*data, {options.seed, options.tick_rate, SaveFolder(folder / "saves"), options.threads});
  const bool recorded = !options.record.empty();
  if (recorded) game.record(std::make_unique<Recorder>(options.record, Recorder::Kind::kWhole));
  try {
    options.window ? run_in_window(scenario, options, game) : run_headless(scenario, game, print_line);
  } catch (const Fault&) {
    // The recording of a scenario that failed is the one most wanted.
    game.end_recording();
    throw;
  }
  return game.end_recording() == recorded ? kSuccess : kFailure;
}

}  // namespace towline
