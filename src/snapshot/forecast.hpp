#pragma once

#include <vector>

#include "snapshot/snapshot.hpp"

namespace towline {

inline constexpr int kForecastPointsPerSecond = 10;
inline constexpr int kForecastSeconds = 3;

/// What happens if the player holds the thrust and stops turning, starting from now. It runs the real physics, but for
/// contacts.
struct Forecast {
  std::vector<Vec2> ship;
  std::vector<Vec2> load;  ///< Empty with no tow.
  bool line_parts = false;
};

Forecast forecast(const PlayerView& player);

}  // namespace towline
