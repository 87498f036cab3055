#pragma once

#include <memory>
#include <vector>

#include "core/diagnostics.hpp"
#include "snapshot/panels.hpp"

namespace towline {

struct GameData;
struct World;

/// Runs the scripts of HUD panels and port tabs, in a sandbox of their own. They can only read the world, and have
/// random numbers of their own, so a game is the same whether or not anybody looks at it.
class PanelRunner {
 public:
  /// `data` and `world` must outlive the runner.
  PanelRunner(const GameData& data, const World& world);
  ~PanelRunner();

  /// Returns the HUD's panels if the player is in flight, or the tabs if the player is in port, or with `for_log` the
  /// log's tabs, in order. A panel whose script fails is left out from then on.
  std::vector<PanelView> describe(bool for_log);

  std::vector<Diagnostic> take_faults();

 private:
  class Runner;
  std::unique_ptr<Runner> runner_;
};

}  // namespace towline
