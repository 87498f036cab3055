#pragma once

#include <algorithm>

namespace towline {

/// How game time runs against real time. Compression runs more ticks, never longer ones.
struct Pace {
  static constexpr double kSlowest = 0.25;
  static constexpr double kFastest = 16;

  double compression = 1;
  bool paused = false;
  double speed = 1;  ///< The player's own setting, which multiplies the rest.

  void faster() { compression = std::min(compression * 2, kFastest); }
  void slower() { compression = std::max(compression / 2, kSlowest); }
};

/// When ticks fall due, in seconds of real time.
struct Schedule {
  /// Any lag beyond this many seconds is dropped, so that the game does not race to catch up after the machine has
  /// slept.
  static constexpr double kMaxLag = 0.5;

  double last_due = 0;
  double period = 1;

  [[nodiscard]] double next_due() const { return last_due + period; }

  /// Notes that the next tick is being run. A late tick does not delay the ticks after it.
  void take_tick(double now) { last_due = std::max(next_due(), now - kMaxLag); }

  /// How far to draw from the start of the last tick to its end, from 0 to 1.
  [[nodiscard]] double blend(double now) const { return std::clamp((now - last_due) / period, 0.0, 1.0); }
};

/// The autopilot's time scale overrides a slower pace, and the player may ask for more.
inline double compression_with(Pace pace, double time_scale) {
  return time_scale > 1 ? std::max(time_scale, pace.compression) : pace.compression;
}

}  // namespace towline
