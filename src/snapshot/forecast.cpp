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

  const bool by_hand = !player.state.autopilot && player.state.order.kind == OrderKind::kNone;
  const auto is_own_and_parted = [](const Rope& rope) { return !rope.intact && rope.a.body == 0; };
  PhysicsStepper stepper;
  std::vector<Contact> contacts;
  const ForceFields fields;
  Forecast result;
  for (int point = 0; point <= kForecastSeconds * kForecastPointsPerSecond; ++point) {
    if (point > 0) stepper.advance({rig, ropes, contacts, fields}, 1.0 / kForecastPointsPerSecond);
    result.ship.push_back(rig.pos[0]);
    if (load != 0) result.load.push_back(rig.pos[load]);
    if (by_hand && !result.parts_in && std::ranges::any_of(ropes, is_own_and_parted))
      result.parts_in = static_cast<double>(point) / kForecastPointsPerSecond;
  }
  return result;
}

}  // namespace towline
