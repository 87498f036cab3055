#pragma once

namespace towline {

inline constexpr int kHighestQuality = 2;

/// Chooses the detail of effects from how long frames take. It starts at the highest, steps down while the machine
/// cannot keep up, and tries the next step up again after a wait that doubles each time that this fails.
class QualityGovernor {
 public:
  /// `elapsed` is in real seconds, and is 0 for a frame that says nothing of flight. The display or the frame cap lets
  /// no frame take less than `shortest`.
  void note_frame(double elapsed, double shortest);

  [[nodiscard]] int quality() const { return quality_; }

 private:
  int quality_ = kHighestQuality;
  double time_ = 0;  ///< The frames since the last judgement took this long.
  int frames_ = 0;
  double smooth_for_ = 0;
  double wait_ = 5;
};

}  // namespace towline
