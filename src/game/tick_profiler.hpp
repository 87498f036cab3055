#pragma once

#include <array>
#include <chrono>
#include <vector>

#include "sim/state/phases.hpp"

namespace towline {

/// Times the phases of the last ten seconds' ticks. Nothing in the game depends on what it reads.
class TickProfiler {
 public:
  static constexpr std::size_t kTicksKept = 600;

  void begin_tick();
  void finished(Phase phase);

  [[nodiscard]] TickTimes summary() const;

 private:
  using Lap = std::array<double, kPhaseNames.size()>;

  std::vector<Lap> laps_ = std::vector<Lap>(kTicksKept);  ///< A ring buffer, indexed by `ticks_`.
  std::size_t ticks_ = 0;
  std::chrono::steady_clock::time_point last_;
};

}  // namespace towline
