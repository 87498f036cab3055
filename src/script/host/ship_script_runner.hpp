#pragma once

#include <memory>
#include <vector>

#include <span>
#include "core/diagnostics.hpp"

namespace towline {

struct GameData;
struct ShipCall;
struct World;

/// Runs the handlers of hulls and outfits, in a sandbox of their own. What they remember is kept on the ship.
class ShipScriptRunner {
 public:
  /// `data` and `world` must outlive the runner.
  ShipScriptRunner(const GameData& data, World& world);
  ~ShipScriptRunner();

  /// Tells ships of signals, and outfits of being used.
  void hear(std::span<const ShipCall> calls);

  /// Tells ships of the world's events, and sends the pulses that are due. Call it once for each tick.
  void update();

  /// Returns the first failure of each definition since the last call.
  std::vector<Diagnostic> take_faults();

 private:
  class Runner;
  std::unique_ptr<Runner> runner_;  ///< This is null if no definition has a handler.
};

}  // namespace towline
