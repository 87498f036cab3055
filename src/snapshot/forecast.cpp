#include "snapshot/forecast.hpp"

#include <algorithm>
#include <numeric>

#include "physics/forces/fields.hpp"
#include "physics/stepper.hpp"

namespace towline {
namespace {

constexpr double kForecastStep = 1.0 / kForecastPointsPerSecond;

/// A forecast stops when it has done this much work, as `work_of_step` counts it. One tow among a dozen bodies does
/// about a tenth of it.
constexpr std::size_t kForecastBudget = 40'000;

/// A touch that is slower than this, in m/s, is not worth a mark.
constexpr double kLeastHitSpeed = 3;

/// Counts the substeps that the bodies took, each weighted by the fields and wraps that it had to allow for.
std::size_t work_of_step(const Bodies& bodies, std::span<const Rope> ropes, const ForceFields& fields) {
  std::size_t extras = fields.wells.size() + fields.currents.size();
  for (const Rope& rope : ropes) extras += rope.wraps.size();
  return std::accumulate(bodies.substeps.begin(), bodies.substeps.end(), std::size_t{0}) * (4 + extras) / 4;
}

/// `load` is 0 if there is none. A step's impacts are in the order in which they happened.
std::optional<ForecastHit> first_hit_among(std::span<const Impact> impacts, BodyIndex load, const ForceFields& fields) {
  for (const Impact& impact : impacts) {
    const bool by_ship = impact.a == 0 || impact.b == 0;
    const bool by_load = load != 0 && (impact.a == load || impact.b == load);
    // What lies on the ground falls on to it afresh in a forecast's long step, which is not a collision.
    const double least = kLeastHitSpeed + length(field_acceleration(fields, impact.point, {})) * kForecastStep;
    if ((by_ship || by_load) && impact.speed > least)
      return ForecastHit{impact.point, impact.speed, 0, by_ship, by_load};
  }
  return std::nullopt;
}

}  // namespace

Forecast forecast(const PlayerView& player) {
  Bodies bodies = player.rig;
  std::vector<Rope> ropes = player.ropes;
  BodyIndex load = 0;
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
    if (bodies.free_spin[i] == 0) bodies.spin[i] = 0;
    if (load == 0 && player.tow && bodies.pos[i] == player.tow->load.pos) load = i;
  }

  const bool by_hand = !player.state.autopilot && player.state.order.kind == OrderKind::kNone;
  const auto is_own_and_parted = [](const Rope& rope) { return !rope.intact && rope.a.body == 0; };
  PhysicsStepper stepper;
  std::vector<Contact> contacts;
  Forecast result;
  std::size_t work = 0;
  for (int point = 0; point <= kForecastSeconds * kForecastPointsPerSecond && work < kForecastBudget; ++point) {
    if (point > 0) {
      stepper.advance({bodies, ropes, contacts, player.force_fields, player.restitution}, kForecastStep);
      work += work_of_step(bodies, ropes, player.force_fields);
    }
    // A bump between the ship and its own load must not hide a real collision that comes after it.
    if (by_hand && (!result.hit || (result.hit->by_ship && result.hit->by_load))) {
      const std::optional<ForecastHit> hit = first_hit_among(stepper.impacts(), load, player.force_fields);
      if (hit && (!result.hit || hit->speed > result.hit->speed)) {
        result.hit = hit;
        result.hit->point = result.ship.size();
      }
    }
    result.ship.push_back(bodies.pos[0]);
    if (load != 0) result.load.push_back(bodies.pos[load]);
    if (by_hand && !result.parts_in && std::ranges::any_of(ropes, is_own_and_parted))
      result.parts_in = static_cast<double>(point) / kForecastPointsPerSecond;
  }
  return result;
}

}  // namespace towline
