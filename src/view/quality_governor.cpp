#include "view/quality_governor.hpp"

#include <algorithm>
#include <utility>

namespace towline {

void QualityGovernor::note_frame(double elapsed, int frame_cap) {
  // These are in seconds.
  constexpr double kPeriod = 2;
  constexpr double kLongestCounted = 0.2;  // One stall, as when the window is dragged, is not a slow machine.
  constexpr double kSlowFrame = 1.0 / 35;
  constexpr double kSmoothFrame = 1.0 / 52;
  if (elapsed <= 0) return;
  ++frames_;
  time_ += std::min(elapsed, kLongestCounted);
  if (time_ < kPeriod) return;
  const double mean = std::exchange(time_, 0) / std::exchange(frames_, 0);
  const double capped = frame_cap > 0 ? 1.0 / frame_cap : 0;
  smooth_for_ = mean < std::max(kSmoothFrame, 1.05 * capped) ? smooth_for_ + kPeriod : 0;
  if (quality_ > 0 && mean > std::max(kSlowFrame, 1.25 * capped)) {
    --quality_;
    wait_ *= 2;
  } else if (quality_ < kHighestQuality && smooth_for_ >= wait_) {
    ++quality_;
    smooth_for_ = 0;
  }
}

}  // namespace towline
