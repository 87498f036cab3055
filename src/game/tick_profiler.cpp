#include "game/tick_profiler.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/assert.hpp"

namespace towline {

void TickProfiler::begin_tick() {
  laps_[ticks_++ % kTicksKept] = {};
  last_ = std::chrono::steady_clock::now();
}

void TickProfiler::finished(Phase phase) {
  TOWLINE_ASSERT(ticks_ > 0);
  const auto now = std::chrono::steady_clock::now();
  laps_[(ticks_ - 1) % kTicksKept][static_cast<std::size_t>(phase)] =
      std::chrono::duration<double>(now - std::exchange(last_, now)).count();
}

TickTimes TickProfiler::summary() const {
  TickTimes times;
  std::vector<double> totals;
  for (std::size_t tick = 0; tick < std::min(ticks_, kTicksKept); ++tick) {
    const Lap& lap = laps_[tick];
    totals.push_back(std::reduce(lap.begin(), lap.end()));
    std::ranges::transform(lap, times.shares, times.shares.begin(), std::plus{});
  }
  const double all = std::reduce(totals.begin(), totals.end());
  if (all <= 0) return times;
  std::ranges::sort(totals);
  times.mean = all / static_cast<double>(totals.size());
  times.p99 = totals[totals.size() * 99 / 100];
  times.worst = totals.back();
  for (double& share : times.shares) share /= all;
  return times;
}

}  // namespace towline
