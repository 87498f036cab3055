#include "snapshot/forecast.hpp"

#include <algorithm>

#include "physics/stepper.hpp"

namespace towline {

Forecast forecast(const PlayerView& player) {
  Bodies rig = player.rig;
  std::vector<Rope> ropes = player.ropes;
  if (!player.ship.disabled) rig.spin[0] = 0;
  BodyIndex load = 0;
  for (BodyIndex i = 1; i < rig.size() && player.tow; ++i) {
    if (rig.pos[i] == player.tow->load.pos) load = i;
  }

  PhysicsStepper stepper;
  Forecast result;
  for (int point = 0; point <= kForecastSeconds * kForecastPointsPerSecond; ++point) {
    if (point > 0) stepper.advance(rig, ropes, 1.0 / kForecastPointsPerSecond);
    result.ship.push_back(rig.pos[0]);
    if (load != 0) result.load.push_back(rig.pos[load]);
  }
  result.line_parts = !std::ranges::all_of(ropes, &Rope::intact);
  return result;
}

}  // namespace towline
