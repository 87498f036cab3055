#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <span>
#include "core/diagnostics.hpp"

namespace towline {

struct GameData;
struct ScriptState;
struct ShipCall;
struct World;

/// Runs the AI scripts, in a sandbox of their own, and keeps each pilot's memory.
class PilotRunner {
 public:
  /// `data` and `world` must outlive the runner.
  PilotRunner(const GameData& data, World& world);
  ~PilotRunner();

  /// Lets the pilots whose turn it is think. Each has its own tick, so the work is spread evenly.
  ///
  /// A pilot whose script fails stops and holds its place. After a few pilots have failed, the script is stopped for
  /// everyone.
  void think();

  /// Tells pilots of the signals among `calls`.
  void hear(std::span<const ShipCall> calls);

  /// Returns the first failure of each script since the last call.
  std::vector<Diagnostic> take_faults();

  /// Adds every pilot's memory to `state`.
  void save(ScriptState& state) const;
  /// Gives pilots their saved memories. Call it before any pilot has thought.
  void restore(const ScriptState& state);

 private:
  class Runner;
  std::unique_ptr<Runner> runner_;
};

}  // namespace towline
