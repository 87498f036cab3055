#pragma once

#include <memory>
#include <vector>

#include "core/diagnostics.hpp"

namespace towline {

struct GameData;
struct World;

/// Runs the missions' handlers, in a sandbox of their own. It keeps no state: `m` lives in the journal, and is lent to
/// Lua for one handler at a time, so a game can be saved, loaded or given new code between any two.
class MissionRunner {
 public:
  /// `data` and `world` must outlive the runner.
  MissionRunner(const GameData& data, World& world);
  ~MissionRunner();

  /// Tells the missions of the world's events, and goes on until they have nothing more to do. The events stay in the
  /// world.
  void update();

  std::vector<Diagnostic> take_faults();

 private:
  class Runner;
  const World& world_;
  std::unique_ptr<Runner> runner_;
};

}  // namespace towline
