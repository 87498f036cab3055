#include "view/quality_governor.hpp"

#include <algorithm>
#include <utility>

namespace towline {

void QualityGovernor::note_frame(double elapsed, double shortest) {
  // These are in seconds.
  constexpr double kPeriod = 1.5;
  constexpr double kLongestCounted = 0.1;  // One stall, as when the window is dragged, is not a slow machine.
  constexpr double kSlowFrame = 1.0 / 55;
  constexpr double kSmoothFrame = 1.0 / 58.5;
  if (elapsed <= 0) return;
  ++frames_;
  time_ += std::min(elapsed, kLongestCounted);
  if (time_ < kPeriod) return;
  const double mean = std::exchange(time_, 0) / std::exchange(frames_, 0);
  smooth_for_ = mean < std::max(kSmoothFrame, 1.03 * shortest) ? smooth_for_ + kPeriod : 0;
  if (quality_ > 0 && mean > std::max(kSlowFrame, 1.1 * shortest)) {
    --quality_;
    wait_ *= 2;
  } else if (quality_ < kHighestQuality && smooth_for_ >= wait_) {
    ++quality_;
    smooth_for_ = 0;
  }
}

}  // namespace towline
