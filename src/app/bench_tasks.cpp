#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <fstream>

#include "app/bench.hpp"
#include "app/loading.hpp"
#include "app/options.hpp"
#include "app/scenarios.hpp"
#include "app/threads.hpp"
#include "files/disk.hpp"
#include "game/game.hpp"
#include "ui/client.hpp"
#include "ui/port/port_screen.hpp"
#include "ui/screens/map_screen.hpp"
#include "ui/screens/save_screens.hpp"

namespace towline {
namespace {

namespace fs = std::filesystem;

constexpr int kSavedObjects = 10'000;
constexpr int kAddedSystems = 3800;
constexpr int kAddedJobs = 100;  // Each is offered twenty times.
constexpr int kTimedFrames = 120;

double seconds_for(FunctionRef<void()> work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::vector<double> sorted_times(int tries, FunctionRef<void()> work) {
  std::vector<double> times(static_cast<std::size_t>(tries));
  for (double& time : times) time = seconds_for(work);
  std::ranges::sort(times);
  return times;
}

double median_time(int tries, FunctionRef<void()> work) {
  return sorted_times(tries, work)[static_cast<std::size_t>(tries / 2)];
}

void run_lua(Game& game, const std::string& lua) { run_headless({"benchmark", lua}, game, print_line); }

int systems_in(const GameData& data) { return static_cast<int>(data.catalog.def_table<SystemDef>().defs.size()); }

Timing time_save(const GameData& data) {
  const TemporaryFolder folder;
  Game game(data, {.saves = SaveFolder(folder.path)});
  run_lua(game, fmt::format("require('benchmarks').rock_field({}) sim.wait(1)", kSavedObjects));
  const auto save = [&] { game.save("benchmark"); };
  // The slot is filled first, because each save must then also check the old one that it replaces.
  for (std::size_t i = 0; i < SaveFolder::kKept; ++i) save();
  return {"save", kSavedObjects, median_time(5, save)};
}

/// Writes a mod whose files each take their contents from dat/lib/large_universe.lua.
void write_large_universe(const fs::path& mod) {
  for (const auto& [kind, count] : {std::pair("system", kAddedSystems), std::pair("mission", kAddedJobs)}) {
    const fs::path folder = mod / fmt::format("{}s", kind);
    fs::create_directories(folder);
    for (int i = 1; i <= count; ++i)
      std::ofstream(folder / fmt::format("far_{}.lua", i))
          << fmt::format("return require('large_universe').{}({})\n", kind, i);
  }
}

/// The time of a script that makes no change is taken off, which leaves that of the changes alone.
Timing time_change(const GameData& data) {
  constexpr int kChanges = 100;
  Game game(data, {});
  run_lua(game, "game.new()");
  const auto time_with = [&](int changes) {
    return median_time(3, [&] { run_lua(game, fmt::format("require('benchmarks').changes({})", changes)); });
  };
  return {"change", systems_in(data), (time_with(kChanges) - time_with(0)) / kChanges};
}

/// Starts a pilot in port who has been everywhere and knows every price.
void begin_widely_travelled(Game& game) {
  run_lua(game, "game.new()");
  SavedGame saved = game.state("benchmark");
  saved.world.career->visited = saved.world.catalog->names_of(SystemDef::kFolder);
  saved.world.career->known_ports = saved.world.catalog->names_of("ports");
  game.load(std::move(saved));
}

/// Calls `look(client, frame)` with a game in a window, where `frame()` draws and shows one frame.
void in_window(const Options& options, Game& game, const SaveFolder& saves,
               FunctionRef<void(Client&, FunctionRef<void()>)> look) {
  SimChannel channel;
  Diagnostics reported_by_loading;
  ModReloader reloader(sources_for(options, false, reported_by_loading), channel);
  Window window(Window::Kind::kOnScreen);
  Client client(window, game.data(), channel, reloader, {});
  client.ui().saves = saves;
  window.set_pacing(false, INT32_MAX);
  const auto frame = [&] {
    client.frame(1.0 / kStandardTickRate);
    window.present();
  };
  const auto show = [&] {
    while (!channel.moment().snapshot) frame();
    frame();
    look(client, frame);
    channel.close();
  };
  run_side_by_side(show, channel, [&] {
    while (channel.step(game)) {
    }
  });
}

void paint_pictures(Client& client, FunctionRef<void()> frame) {
  client.waits_for_pictures = true;
  for (int i = 0; i < 3; ++i) frame();
  client.waits_for_pictures = false;
}

void time_screens(const Options& options, const GameData& data, std::vector<Timing>& timings) {
  Game game(data, {});
  begin_widely_travelled(game);
  in_window(options, game, SaveFolder({}), [&](Client& client, FunctionRef<void()> frame) {
    UiContext& ui = client.ui();
    for (const std::string name : {"map", "jobs", "market"}) {
      if (!is_wanted(options, name)) continue;
      name == "map" ? open_map(ui) : ui.open(make_port_screen(*ui.channel.moment().snapshot, name));
      paint_pictures(client, frame);
      timings.push_back({name, systems_in(data), median_time(kTimedFrames, frame)});
      ui.close();
    }
  });
}

/// Gives the longest frame from the opening of the list on, beside the longest of the same screen with one save.
void time_load_screen(const Options& options, const GameData& data, std::vector<Timing>& timings) {
  const TemporaryFolder folder;
  const SaveFolder saves(folder.path);
  Game game(data, {.saves = saves});
  run_lua(game, "game.new()");
  const std::string text = game.encode("benchmark");
  in_window(options, game, saves, [&](Client& client, FunctionRef<void()> frame) {
    paint_pictures(client, frame);
    for (const int count : {1, 150, 1500}) {
      for (auto i = std::ssize(saves.files()); i < count; ++i)
        std::ofstream(folder.path / fmt::format("copy.{:06}.manual.json", i), std::ios::binary) << text;
      const double first = seconds_for([&] {
        open_saves(client.ui());
        frame();
      });
      timings.push_back({"load", count, std::max(first, sorted_times(kTimedFrames, frame).back())});
      client.ui().close();
    }
  });
}

}  // namespace

std::vector<Timing> time_tasks(const Options& options, const GameData& stock) {
  std::vector<Timing> timings;
  if (is_wanted(options, "save")) timings.push_back(time_save(stock));
  if (is_wanted(options, "load")) time_load_screen(options, stock, timings);
  const bool has_screens = is_wanted(options, "map") || is_wanted(options, "jobs") || is_wanted(options, "market");
  if (!has_screens && !is_wanted(options, "change")) return timings;

  const TemporaryFolder folder;
  Options with_mod = options;
  with_mod.mods.push_back(with_slashes(folder.path / "large-universe"));
  write_large_universe(with_mod.mods.back());
  const std::optional<GameData> large = load_or_report(with_mod, false);
  if (!large) throw Fault("the large universe does not load");
  for (const GameData* data : {&stock, &*large}) {
    if (is_wanted(options, "change")) timings.push_back(time_change(*data));
    if (has_screens) time_screens(options, *data, timings);
  }
  std::ranges::stable_sort(timings, {}, &Timing::name);
  return timings;
}

}  // namespace towline
