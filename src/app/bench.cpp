#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/bench.hpp"
#include "app/json_output.hpp"
#include "app/loading.hpp"
#include "app/options.hpp"
#include "app/scenarios.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/os.hpp"
#include "game/game.hpp"
#include "game/recorder.hpp"
#include "game/tick_profiler.hpp"
#include "physics/integrate/flight.hpp"
#include "physics/integrate/simd.hpp"

namespace towline {
namespace {

/// Ticks that are not timed, while pilots choose targets and arrays grow.
constexpr int kWarmUpTicks = 2 * kStandardTickRate;

/// A function of dat/lib/benchmarks.lua, and how many things it is to set up.
struct Case {
  std::string name;
  int count;
};

const std::vector<Case>& usual_cases() {
  static const std::vector<Case> cases{{"battle", 1000},        {"battle", 1600},       {"battle", 10'000},
                                       {"packed_battle", 1000}, {"heap", 2000},         {"rock_field", 10'000},
                                       {"tow_lines", 100},      {"wrapped_lines", 100}, {"jump", 1},
                                       {"late_jump", 1}};
  return cases;
}

constexpr std::array<std::string_view, 3> kTaskScenes{"save", "change", "vectors"};
constexpr std::array<std::string_view, 4> kWindowScenes{"map", "jobs", "market", "load"};

struct Result {
  Case benchmark;
  TickTimes times;
  double processor_time;  ///< Seconds for a tick, summed over all threads.
};

struct Width {
  std::string name;
  double seconds = HUGE_VAL;
};

Result time_case(const Case& given, const GameData& data, const Options& options) {
  const TemporaryFolder folder;
  Game game(data, {.saves = SaveFolder(folder.path), .threads = options.threads});
  run_headless({"benchmark", fmt::format("require('benchmarks').{}({})", given.name, given.count)}, game, print_line);
  if (game.world().career)
    game.record(std::make_unique<Recorder>(folder.path / "latest.replay", Recorder::Kind::kRolling));
  for (int i = 0; i < kWarmUpTicks; ++i) game.tick();
  const double before = process_seconds();
  for (std::size_t i = 0; i < TickProfiler::kTicksKept; ++i) game.tick();
  return {given, game.tick_times(), (process_seconds() - before) / TickProfiler::kTicksKept};
}

/// The best of many tries at one RK4 step for 10,000 ships that thrust and turn, with each instruction set in turn.
std::vector<Width> time_widths() {
  constexpr BodyIndex kBodies = 10'000;
  constexpr int kTries = 200;
  Bodies start;
  Random random{1};
  for (BodyIndex i = 0; i < kBodies; ++i) {
    reset_body(start, i);
    start.mass[i] = 290;
    start.forward_thrust[i] = 46'400;
    start.vmax[i] = 290;
    start.stabilization[i] = 3;
    start.input.set(i, {1, 0});
    start.heading[i] = random.between(-kPi, kPi);
    start.spin[i] = random.between(-2, 2);
    const double speed = random.between(0, 340);
    start.vel.set(i, random.heading() * speed);
  }
  std::vector<Width> widths;
  for (const std::string& name : instruction_sets()) widths.push_back({name});
  for (int i = 0; i < kTries; ++i) {
    for (Width& width : widths) {
      use_instruction_set(width.name);
      Bodies bodies = start;
      const double before = thread_seconds();
      fly_simd(bodies, bodies.present, 0, kBodies, 1.0 / kStandardTickRate);
      width.seconds = std::min(width.seconds, thread_seconds() - before);
    }
  }
  return widths;
}

void print_row(const Result& result) {
  std::string row = fmt::format("{:<14}{:>7}{:>9.2f}{:>9.2f}{:>9.2f}{:>9.2f}", result.benchmark.name,
                                grouped(result.benchmark.count), 1000 * result.times.mean, 1000 * result.times.p99,
                                1000 * result.times.worst, 1000 * result.processor_time);
  for (const double share : result.times.shares) row += fmt::format("{:>9.0f}%", 100 * share);
  print_line(row);
}

Json to_json(const std::vector<Result>& results, const std::vector<Timing>& timings, const std::vector<Width>& widths) {
  const auto rounded = [](double number) { return std::round(number * 1e4) / 1e4; };
  Json cases = Json::array();
  for (const Result& result : results) {
    Json shares = Json::object();
    for (std::size_t i = 0; i < kPhaseNames.size(); ++i)
      shares[std::string(kPhaseNames[i])] = rounded(result.times.shares[i]);
    cases.push_back({{"name", result.benchmark.name},
                     {"count", result.benchmark.count},
                     {"mean_ms", rounded(1000 * result.times.mean)},
                     {"p99_ms", rounded(1000 * result.times.p99)},
                     {"worst_ms", rounded(1000 * result.times.worst)},
                     {"cpu_ms", rounded(1000 * result.processor_time)},
                     {"shares", shares}});
  }
  Json steps = Json::object();
  for (const Width& width : widths) steps[width.name] = rounded(1000 * width.seconds);
  Json tasks = Json::array();
  for (const Timing& timing : timings)
    tasks.push_back({{"name", timing.name}, {"count", timing.count}, {"ms", rounded(1000 * timing.seconds)}});
  return {{"benchmarks", cases}, {"tasks", tasks}, {"rk4_step_ms", steps}};
}

}  // namespace

std::vector<std::string> bench_scenes() {
  std::vector<std::string> names;
  for (const Case& given : usual_cases()) names.push_back(given.name);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  names.insert(names.end(), kTaskScenes.begin(), kTaskScenes.end());
  names.insert(names.end(), kWindowScenes.begin(), kWindowScenes.end());
  return names;
}

bool is_wanted(const Options& options, std::string_view scene) {
  if (!options.scenes.empty()) return std::ranges::count(options.scenes, scene) > 0;
  return options.ships.empty() && (options.window || std::ranges::count(kWindowScenes, scene) == 0);
}

int bench_command(const Options& options) {
  const std::optional<GameData> data = load_or_report(options, false);
  if (!data) return kFailure;
  std::vector<Case> cases;
  for (const int count : options.ships) cases.push_back({"battle", count});
  std::ranges::copy_if(usual_cases(), std::back_inserter(cases),
                       [&](const Case& given) { return is_wanted(options, given.name); });

  if (!options.json && !cases.empty())
    fmt::print("{:<14}{:>7}{:>9}{:>9}{:>9}{:>9}{:>10}\n", "Each tick", "count", "mean ms", "99% ms", "worst ms",
               "CPU ms", fmt::join(kPhaseNames, ""));
  std::vector<Result> results;
  for (const Case& given : cases) {
    results.push_back(time_case(given, *data, options));
    if (!options.json) print_row(results.back());
  }
  const std::vector<Timing> timings = time_tasks(options, *data);
  const std::vector<Width> widths = is_wanted(options, "vectors") ? time_widths() : std::vector<Width>{};
  if (options.json) {
    print_json(to_json(results, timings, widths));
    return kSuccess;
  }
  if (!timings.empty()) fmt::print("\n{:<14}{:>7}{:>9}\n", "Each time", "count", "ms");
  for (const Timing& timing : timings)
    fmt::print("{:<14}{:>7}{:>9.2f}\n", timing.name, grouped(timing.count), 1000 * timing.seconds);
  if (!widths.empty()) fmt::print("\nOne RK4 step over 10,000 bodies\n");
  for (const Width& width : widths)
    fmt::print("{:<11}{:>7.3f} ms{:>7.1f} times as fast as {}\n", width.name, 1000 * width.seconds,
               widths.back().seconds / width.seconds, widths.back().name);
  return kSuccess;
}

}  // namespace towline
