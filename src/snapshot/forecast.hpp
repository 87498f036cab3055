#pragma once

#include <optional>
#include <vector>

#include "snapshot/snapshot.hpp"

namespace towline {

inline constexpr int kForecastPointsPerSecond = 10;
inline constexpr int kForecastSeconds = 3;

/// The first collision of the player's ship or its load that a forecast comes to. One between the two gives way to a
/// harder one.
struct ForecastHit {
  Vec2 pos;
  double speed = 0;       ///< The closing speed.
  std::size_t point = 0;  ///< The first point of the paths that comes after the collision.
  bool by_ship = false;
  bool by_load = false;
};

/// What happens if the player holds the thrust and stops turning, starting from now, and other pilots do the same. It
/// runs the real physics on the bodies that `copy_forecast_scene` chose. The paths end early if that is too much work.
struct Forecast {
  std::vector<Vec2> ship;
  std::vector<Vec2> load;          ///< Empty with no tow.
  std::optional<ForecastHit> hit;  ///< Like `parts_in`, it is empty unless the ship is flown by hand.
  /// In how many seconds one of the ship's own lines would part. It is empty while the autopilot or an order flies the
  /// ship, because they will not hold the thrust.
  std::optional<double> parts_in;

  /// Returns how many points of the ship's or the load's path come before it hits something.
  [[nodiscard]] std::size_t clear_points(bool ForecastHit::* by) const {
    return hit && (*hit).*by ? hit->point : ship.size();
  }
};

Forecast forecast(const PlayerView& player);

}  // namespace towline
