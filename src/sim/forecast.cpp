#include "sim/forecast.hpp"

#include "physics/flight.hpp"

namespace towline {

Forecast forecast(const PlayerView& player) {
  Bodies rig = player.rig;
  rig.spin[0] = 0;
  Forecast result{{rig.pos[0]}};
  for (int point = 0; point < kForecastSeconds * kForecastPointsPerSecond; ++point) {
    fly(rig, 0, 1.0 / kForecastPointsPerSecond);
    result.ship.push_back(rig.pos[0]);
  }
  return result;
}

}  // namespace towline
