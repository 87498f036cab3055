#pragma once

#include <string>
#include <string_view>
#include <vector>

// The benchmarks that time something other than a tick.
namespace towline {

struct GameData;
struct Options;

/// The time that one thing took. `count` is the size of what it was done on, such as a number of systems.
struct Timing {
  std::string name;
  int count = 0;
  double seconds = 0;
};

/// Returns the names that `--scene` takes.
std::vector<std::string> bench_scenes();
bool is_wanted(const Options& options, std::string_view scene);

/// Times a save and `world.change`, and with `--window` the frames of screens. `stock` is the game without the large
/// universe.
std::vector<Timing> time_tasks(const Options& options, const GameData& stock);

}  // namespace towline
