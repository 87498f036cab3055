#pragma once

#include <vector>

#include <optional>
#include "snapshot/snapshot.hpp"

namespace towline {

inline constexpr int kForecastPointsPerSecond = 10;
inline constexpr int kForecastSeconds = 3;

/// What happens if the player holds the thrust and stops turning, starting from now. It runs the real physics, but for
/// contacts.
struct Forecast {
  std::vector<Vec2> ship;
  std::vector<Vec2> load;  ///< Empty with no tow.
  /// In how many seconds one of the ship's own lines would part. It is empty while the autopilot or an order flies the
  /// ship, because they will not hold the thrust.
  std::optional<double> parts_in;
};

Forecast forecast(const PlayerView& player);

}  // namespace towline
