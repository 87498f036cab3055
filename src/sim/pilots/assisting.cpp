#include "sim/pilots/assisting.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "physics/rope/rope.hpp"
#include "sim/pilots/detours.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr double kBridleRoom = 110;      // This many metres are left between the hulls.
constexpr double kBridleReelSpeed = 30;  // m/s
constexpr double kCrossingSpeed = 170;   // The tug moves no faster than this against its load, in m/s.
constexpr double kTakingUpSpeed = 14;    // It takes up the last of the slack at this speed.
constexpr double kWaitingShare = 0.93;   // A tug that is not pulling keeps this share of its line's length away.
constexpr double kFanStep = 0.4;         // Tugs fan out by this many radians from the way that they pull.
constexpr double kWidestFan = 0.75;      // rad
constexpr double kInPlaceCosine = 0.93;  // A tug pulls once its line is this near to its place in the fan.
constexpr double kLeastEffort = 0.03;

void rig_bridle(World& world, TetherId line) {
  Tether& tether = world.tethers[line.slot];
  Rope& rope = world.ropes[line.slot];
  const Bodies& bodies = world.bodies;
  const double span = std::clamp(distance(bodies.pos[tether.a.slot], bodies.pos[tether.b.slot]) + kTakingUpSpeed,
                                 kMinRopeLength, kMaxRopeLength);
  rope =
      make_rope(bodies, {tether.a.slot}, {tether.b.slot}, RopeMaterial(rope.material), span, default_node_count(span));
  rope.solid = false;
  tether.drawn_b = {};
}

/// Helping tugs stand alternately to the left and the right, in the order of their lines' slots.
double place_in_fan(const World& world, TetherId line) {
  int place = 0;
  for (const TetherId other : world.tether_slots) {
    if (other.slot < line.slot && world.tethers[other.slot].b == world.tethers[line.slot].b && is_bridled(world, other))
      ++place;
  }
  const int row = place / 2 + 1;
  return std::min(kFanStep * row, kWidestFan) * (place % 2 == 0 ? 1 : -1);
}

SteeringGoal lean_on_line(World& world, const FlightState& flight, TetherId line, const Order& order) {
  const Bodies& bodies = world.bodies;
  const BodyIndex load = order.target.slot;
  Rope& rope = world.ropes[line.slot];
  rope.reel_to = std::min(bound_of(bodies, load) + flight.radius + kBridleRoom, kMaxRopeLength);
  rope.reel_speed = kBridleReelSpeed;

  const Vec2 offset = flight.pos - bodies.pos[load];
  const Vec2 out = unit(offset);
  const Vec2 drift = flight.vel - bodies.vel[load];
  const double effort = std::min(length(order.point), 1.0);
  const Vec2 way = order.point == Vec2{} ? out : rotate(unit(order.point), direction(place_in_fan(world, line)));
  const double reach = std::min(rope.length, std::max(rope.reel_to, length(offset)));
  if (effort < kLeastEffort || dot(out, way) < kInPlaceCosine) {
    const Vec2 to_station = way * (kWaitingShare * std::min(rope.length, rope.reel_to)) - offset;
    SteeringGoal steering{.change = shortened(flight.approach(to_station, 0), kCrossingSpeed) - drift, .routed = true};
    if (length(to_station) < kBridleRoom) steering.face = way;
    return steering;
  }
  const Vec2 side = left_of(out);
  const Vec2 round =
      side * (std::clamp(cross(out, way) * reach, -kCrossingSpeed / 3, kCrossingSpeed / 3) - dot(drift, side));
  // The tug leans on the line as it would on its throttle, but goes no faster than will take up the slack softly.
  const double lean = length(change_for({effort * flight.forward, 0}, world.dt()));
  const double slack = std::max(rope.length - length(offset), 0.0);
  const double outward = slack > 0 ? std::min(kTakingUpSpeed + slack - dot(drift, out), lean + slack)
                                   : lean - std::max(dot(drift, out), 0.0);
  return {.change = round + out * outward, .face = out, .routed = true};
}

}  // namespace

bool is_bridled(const World& world, TetherId line) {
  return world.tethers[line.slot].harpoon && !world.ropes[line.slot].solid;
}

TetherId line_between(const World& world, ShipId tug, ShipId load) {
  for (const TetherId id : world.tether_slots) {
    if (world.tethers[id.slot].a == tug && world.tethers[id.slot].b == load) return id;
  }
  return {};
}

SteeringGoal pull_steering(World& world, const FlightState& flight, TetherId line, const Order& order) {
  if (world.tethers[line.slot].harpoon && !is_bridled(world, line)) rig_bridle(world, line);
  SteeringGoal steering = lean_on_line(world, flight, line, order);
  if (!has_barriers_or_fields(world)) return steering;
  // The tug passes under its load, but not under a structure.
  const Vec2 wanted = flight.vel + steering.change;
  const Vec2 safe = keep_off(world, lone_traveller(world, flight), wanted);
  return safe == wanted ? steering : SteeringGoal{.change = safe - flight.vel, .routed = true};
}

}  // namespace towline
