#pragma once

#include <vector>

#include "sim/snapshot.hpp"

namespace towline {

inline constexpr int kForecastPointsPerSecond = 10;
inline constexpr int kForecastSeconds = 3;

/// Where the player goes if the thrust is held and the turning stops, starting from now. It runs the real physics.
struct Forecast {
  std::vector<Vec2> ship;
};

Forecast forecast(const PlayerView& player);

}  // namespace towline
