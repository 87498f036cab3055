#include <fmt/format.h>

#include "app/loading.hpp"
#include "app/options.hpp"
#include "app/threads.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"
#include "game/playback.hpp"
#include "game/sim_channel.hpp"
#include "platform/user_folder.hpp"
#include "ui/replay_viewer.hpp"

namespace towline {
namespace {

int verify(Playback& playback) {
  const Replay& replay = playback.replay();
  Diagnostics faults;
  if (!playback.mismatch().empty())
    faults.error({replay.file},
                 playback.mismatch() + ", so it may not play the same. Its starting save still opens: use --to-save");
  while (!playback.first_difference() && playback.step()) {
  }
  if (const std::optional<std::uint32_t> tick = playback.first_difference()) {
    faults.error({replay.file}, fmt::format("the first tick that differs is tick {} of {}, at {:.2f} s of game time",
                                            *tick, replay.quick_hashes.size(), playback.game().world().time()));
  }
  if (replay.damage) faults.add(*replay.damage);
  if (!replay.ended && !replay.damage) faults.warning({replay.file}, "it stops short, as it would after a crash");
  print_faults(faults);
  if (playback.first_difference() || replay.damage) return kFailure;
  fmt::print("{}: all {} ticks are as recorded, and the last hash is {:016x}\n", printable(replay.file),
             replay.quick_hashes.size(), playback.game().digest());
  if (!playback.compares_whole_state())
    fmt::print("Hashes of the whole state were not compared, because the save format or the data has changed.\n");
  return faults.has_errors() ? kFailure : kSuccess;
}

int copy_save(const Replay& replay, const Catalog& catalog, const Options& options) {
  const std::string& text = replay.entries.front().save;
  const SavedGame saved = decode_save(text, replay.file, catalog);
  const std::filesystem::path folder = options.user_dir ? user_folder(options, true) : default_user_folder();
  const std::filesystem::path file = SaveFolder(folder / "saves").write(saved.info, text);
  fmt::print("Its start is now the save '{}', in {}\n", printable(saved.info.slot), printable(file.string()));
  return kSuccess;
}

int show(Playback& playback, const Settings& settings) {
  SimChannel channel;
  Window window(Window::Kind::kOnScreen, true, std::nullopt);
  ReplayViewer viewer(window, playback, channel, settings.language);
  run_side_by_side([&] { viewer.run(); }, channel,
                   [&] {
                     while (channel.step(playback.game(), true, [&] { playback.step(); })) {
                     }
                   });
  return kSuccess;
}

}  // namespace

int replay_command(const Options& options) {
  // The recording's options override the player's settings, and the command line's override both.
  Options as_recorded = options;
  for (const OptionValue& value : read_replay_origin(options.subject).options)
    as_recorded.mod_options.insert(as_recorded.mod_options.begin(), describe_options({value}));
  const std::optional<GameData> data = load_or_report(as_recorded, true);
  if (!data) return kFailure;
  Replay replay = read_replay(options.subject, data->catalog);
  if (!replay.keys.empty())
    print_and_log({Severity::kWarning, {replay.file}, "in this replay, " + to_string(replay.keys)});
  if (options.to_save) return copy_save(replay, data->catalog, options);
  Playback playback(std::move(replay), *data, options.threads);
  Diagnostics reported_by_loading;
  return options.verify ? verify(playback)
                        : show(playback, settings_in(user_folder(options, true), reported_by_loading));
}

}  // namespace towline
