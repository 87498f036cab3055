#include "sim/pilots/detours.hpp"

#include <algorithm>

#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr double kLoneSpareRoom = 60;     // m
constexpr double kEscapeDistance = 1500;  // A ship that flees plans this many metres ahead.
constexpr double kLeastBraking = 0.01;    // m/s²
constexpr double kThrusterLag = 0.3;      // s

WayGoal goal_of_order(const World& world, const FlightState& flight, const Order& order) {
  if (order.is_flight_to_point()) return {order.point};
  if (order.kind == OrderKind::kHold || !world.alive(order.target)) return {flight.pos};
  const Bodies& bodies = world.bodies;
  const BodyIndex target = order.target.slot;
  if (order.kind == OrderKind::kFlee) return {flight.pos + unit(flight.pos - bodies.pos[target]) * kEscapeDistance};
  if (order.kind == OrderKind::kFollow)
    return {bodies.pos[target] + rotate(order.point, direction(bodies.heading[target]))};
  return {bodies.pos[target], 0, target};
}

}  // namespace

Traveller lone_traveller(const World& world, const FlightState& flight) {
  return {.bodies = {&flight.i, 1},
          .pos = flight.pos,
          .vel = flight.vel,
          .half_width = flight.radius,
          .clearance = flight.radius + kLoneSpareRoom,
          .braking = std::max(flight.braking(), kLeastBraking),
          .lag = flight.turning_time() + kThrusterLag,
          .lift = flight.forward,
          .minds_lines = world.bodies.under_lines[flight.i] == 0};
}

void steer_round_barriers(World& world, const FlightState& flight, SteeringGoal& steering) {
  Ship& ship = world.ships[flight.i];
  const WayGoal goal = goal_of_order(world, flight, ship.order);
  const bool aiming = goal.target && steering.face;
  const bool hidden = aiming && !steering.routed && !is_in_sight(world, flight.pos, goal.pos, *goal.target);
  if (hidden) steering.switches.fire = steering.switches.secondary = false;
  if (!ship.pilotage->passage && !is_time_to_look(world, flight.i)) return;
  Traveller traveller = lone_traveller(world, flight);
  // A ship that holds its place would otherwise be herded along by any line that came its way.
  traveller.minds_lines = traveller.minds_lines && ship.order.kind != OrderKind::kHold;
  if (!steering.routed) update_passage(world, traveller, goal, ship.pilotage.edit().passage);
  if (!ship.pilotage->passage) return;

  Vec2 wanted = flight.vel + steering.change;
  if (ship.pilotage->passage->detour && !steering.routed && (!aiming || hidden)) {
    const Detour& detour = *ship.pilotage->passage->detour;
    const bool chasing = ship.order.kind != OrderKind::kMove && world.alive(ship.order.target);
    const double end_speed = chasing ? length(world.bodies.vel[ship.order.target.slot]) : 0;
    const double left = way_length(ship.pilotage->passage, flight.pos, goal.pos);
    wanted = detour_velocity(traveller, detour, std::min(flight.top_speed, traveller.safe_speed(left, end_speed)));
    steering.face.reset();
    steering.switches.afterburner = false;
  }
  const Vec2 safe = keep_off(world, traveller, wanted);
  steering.change = safe - flight.vel;
  if (safe == wanted) return;
  steering.switches.afterburner = false;
  // Small thrusters may not be enough to stop in time.
  if (length(steering.change) > std::min(flight.reverse, flight.strafe) * traveller.lag) steering.face.reset();
}

}  // namespace towline
