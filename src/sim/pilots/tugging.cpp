#include "sim/pilots/tugging.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "physics/collision/sweep.hpp"
#include "physics/rope/rope.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/hull.hpp"
#include "sim/pilots/manoeuvres.hpp"
#include "sim/state/faction.hpp"
#include "sim/state/tether.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/contest.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

// These distances are in metres, and the speeds in m/s.
constexpr double kBitingSpeed = 40;
constexpr double kLongestTowLine = 140;
constexpr double kTowingSpeed = 130;
constexpr double kBerthingRange = 450;
constexpr double kBerthingSpeed = 18;
constexpr double kFastestBerthing = 80;
constexpr double kRoundingRate = 0.35;  // rad/s
constexpr double kCloseEnough = 130;
constexpr double kPullingAngle = 0.7;  // rad
constexpr double kLeanToTug = 0.6;

/// A pilot who has not cut a rival's line by this many times the length of a tug of war gives up.
constexpr double kLongestFight = 3;

/// Somebody else's line on the load has to be shot through first.
SteeringGoal cut_line(const World& world, const FlightState& flight, const Rope& rope, double shot_speed) {
  const RopeNode& middle = rope.nodes[rope.nodes.size() / 2];
  const Vec2 across = left_of(unit(world.bodies.pos[rope.b.body] - world.bodies.pos[rope.a.body]));
  const Vec2 offset = middle.pos - flight.pos;
  const Vec2 vel = middle.vel - flight.vel;
  const Vec2 station = offset + across * (dot(offset, across) > 0 ? -180 : 180);
  SteeringGoal steering{middle.vel + flight.approach(station, 0) - flight.vel};
  if (length(station) > 250) return steering;
  steering.face = offset + vel * intercept_time(offset, vel, shot_speed).value_or(0);
  pull_triggers(world.ships[flight.i], flight, offset, vel, rope.length / 6, false, steering.switches);
  steering.switches.secondary = false;
  return steering;
}

/// On the way, a tug steers the centre of mass, which the line cannot jerk.
SteeringGoal haul(const Bodies& bodies, const FlightState& flight, BodyIndex load, Vec2 offset, double share) {
  const Vec2 wanted = shortened(flight.approach(offset, 0, share / 2), kTowingSpeed);
  // Leaning toward the tug's own velocity damps the swing. Leaning past it would pump the swing up.
  return {wanted - mix(bodies.vel[load], flight.vel, mix(share, 1, kLeanToTug))};
}

/// That would leave the load swinging round a tug at rest. So at the end the tug goes to the side that the load must be
/// pulled toward, on a slack line, and pulls from there.
SteeringGoal steer_into_berth(const Bodies& bodies, const FlightState& flight, const Rope& rope, Vec2 offset,
                              double share) {
  const BodyIndex load = rope.b.body;
  const Vec2 error = (length(offset) > kCloseEnough ? shortened(offset, kBerthingSpeed) : Vec2{}) - bodies.vel[load];
  const Vec2 out = unit(flight.pos - bodies.pos[load]);
  const double off = angle_of(unrotate(error, out));
  const double reach = rope.length + length(rope.b.anchor);
  const double slack = reach - distance(flight.pos, bodies.pos[load]);
  const double round = reach * std::clamp(off, -kRoundingRate, kRoundingRate) * smoothstep(1, 6, length(error));
  const double outward =
      std::abs(off) < kPullingAngle ? std::clamp(slack, 0.0, 25.0) + 0.2 * length(error) / share : slack - reach / 6;
  return {bodies.vel[load] + left_of(out) * round + out * outward - flight.vel, out};
}

SteeringGoal bring(const Bodies& bodies, const FlightState& flight, const Rope& rope, Vec2 destination) {
  const BodyIndex load = rope.b.body;
  const double share = bodies.mass[flight.i] / (bodies.mass[flight.i] + bodies.mass[load]);
  const Vec2 offset = destination - bodies.pos[load];
  const bool berthing =
      length(offset) < kBerthingRange && length(mix(bodies.vel[load], flight.vel, share)) < kFastestBerthing;
  SteeringGoal steering =
      berthing ? steer_into_berth(bodies, flight, rope, offset, share)
               : haul(bodies, flight, load, destination - mix(bodies.pos[load], flight.pos, share), share);
  steering.switches.winch = rope.length > kLongestTowLine ? 1 : 0;
  return steering;
}

/// Ends a tug of war that has gone on too long: by shooting at an enemy's line, or else by letting go.
SteeringGoal settle_contest(World& world, const FlightState& flight, TetherId own, TetherId rival) {
  const Tether tether = world.tethers[own.slot];
  Ship& ship = world.ships[flight.i];
  const OutfitDef* weapon = main_weapon(ship);
  const bool enemy = attitude(world, flight.i, world.tethers[rival.slot].a.slot) == Attitude::kHostile;
  if (enemy && weapon != nullptr && tether.contested < kLongestFight * world.rules->towing.tug_of_war)
    return cut_line(world, flight, world.ropes[rival.slot], weapon->weapon.speed);
  let_go(world, tether.a);
  ship.yielded = tether.b;
  ship.order = {OrderKind::kHold};
  return hold(flight);
}

}  // namespace

SteeringGoal tow_steering(World& world, ShipId id, const FlightState& flight, const Order& order) {
  const Ship& ship = world.ships[flight.i];
  TetherId own;
  const Rope* rival = nullptr;
  for (const TetherId line : tethers_on(world, order.target)) {
    const Tether& tether = world.tethers[line.slot];
    if (tether.a == id) own = line;
    if (tether.a != id && tether.b == order.target && attitude(world, flight.i, tether.a.slot) == Attitude::kHostile)
      rival = &world.ropes[line.slot];
  }
  if (own) {
    const bool tired = world.tethers[own.slot].contested > world.rules->towing.tug_of_war;
    if (const TetherId other = tired ? rival_line(world, own) : TetherId{})
      return settle_contest(world, flight, own, other);
    return bring(world.bodies, flight, world.ropes[own.slot], order.point);
  }
  if (const OutfitDef* weapon = main_weapon(ship); rival != nullptr && weapon != nullptr)
    return cut_line(world, flight, *rival, weapon->weapon.speed);
  const OutfitDef* harpoon = first_outfit(ship, OutfitKind::kHarpoon);
  if (harpoon == nullptr) return hold(flight);

  // A line on anything else is a bite that went astray.
  if (!tethers_on(world, id).empty()) let_go(world, id);
  const Bodies& bodies = world.bodies;
  const BodyIndex load = order.target.slot;
  const Vec2 offset = bodies.pos[load] - flight.pos;
  SteeringGoal steering = close_on(world, flight, load, std::min(harpoon->harpoon.range / 3, 80.0));
  if (length(offset) - bodies.radius[load] < harpoon->harpoon.range * 0.7 &&
      distance(bodies.vel[load], flight.vel) < kBitingSpeed) {
    steering.face = offset;
    const bool in_arc = dot(unit(offset), flight.facing) > direction(to_radians(std::max(harpoon->harpoon.arc, 2.0))).x;
    if (in_arc && harpoon_refusal(world, id).empty()) fire_harpoon(world, id, order.target);
  }
  return steering;
}

}  // namespace towline
