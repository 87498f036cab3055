#include "sim/pilots/hauling.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/maths.hpp"
#include "physics/rope/path.hpp"
#include "physics/rope/tow_assist.hpp"
#include "sim/pilots/detours.hpp"
#include "sim/pilots/snags.hpp"
#include "sim/pilots/tow_trouble.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

// These distances are in metres, and the speeds in m/s.
constexpr double kLongestTowLine = 140;
constexpr double kNarrowTowLine = 70;
constexpr double kTowingSpeed = 130;
constexpr double kBerthingRange = 450;
constexpr double kBerthingSpeed = 18;
constexpr double kFastestBerthing = 80;
constexpr double kRoundingRate = 0.35;  // rad/s
constexpr double kCloseEnough = 130;
constexpr double kPullingAngle = 0.7;  // rad
constexpr double kLeanToTug = 0.6;
constexpr double kLeadingSpeed = 25;
constexpr double kUnwindingSpeed = 35;
constexpr double kUnwindingRoom = 25;
constexpr double kLoadClearance = 40;

/// A tug that is in front of its load cannot slow it, so it stops leading as the rig gets this many times too fast.
constexpr double kTooFastToLead = 1.25;

/// A line that brushes something for less than this many seconds is left to clear itself.
constexpr double kBrushTime = 1;

/// A load is hanging on its line if the fields pull it at more than this, in m/s².
constexpr double kLeastHangingPull = 1;

/// A tug and the load on its line.
struct Haul {
  std::array<BodyIndex, 2> bodies;
  double share = 0;  ///< This much of their mass is the tug's.
  Vec2 load_pos;
  Vec2 load_vel;
  Lift lift;
};

/// Steering the centre of mass would leave the load swinging round a tug at rest. So at the end the tug goes to the
/// side that the load must be pulled toward, on a slack line, and pulls from there.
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

bool has_other_tug(const World& world, ShipId tug, BodyIndex load) {
  return std::ranges::any_of(
      world.ropes, [&](const Rope& rope) { return rope.intact && rope.b.body == load && rope.a.body != tug.slot; });
}

/// The result refers to `haul`, which must outlive it.
Traveller hauling_traveller(const Bodies& bodies, const FlightState& flight, const Rope& rope, const Haul& haul) {
  constexpr double kQuickestSwing = 2;  // s
  const double load_bound = bound_of(bodies, rope.b.body);
  const double line = rope.length + length(rope.b.anchor);
  const double swing = std::max(line * (1 - haul.share) + flight.radius, line * haul.share + load_bound);
  const double by_line = haul.lift.line / bodies.mass[rope.b.body];
  // To brake, the tug must get to the far side of its load, and no faster than the line can stop it there.
  const double passing_speed = safe_relative_speed(rope, haul.share * bodies.mass[rope.b.body]);
  const double swing_time = std::max(kQuickestSwing, 2 * line / passing_speed);
  return {.bodies = haul.bodies,
          .pos = mix(haul.load_pos, flight.pos, haul.share),
          .vel = mix(haul.load_vel, flight.vel, haul.share),
          .half_width = std::max(flight.radius, load_bound),
          .clearance = swing + kTowSpareRoom,
          .braking = std::max(flight.braking(haul.share / 2), 0.01),
          .lag = flight.turning_time() + swing_time,
          .lift = std::min(flight.forward * haul.share, by_line)};
}

/// Takes the tug back along its line and round the first thing that the line is bent on, which unwinds the line.
SteeringGoal unwind(const Bodies& bodies, const FlightState& flight, const Wrap& wrap) {
  const Vec2 offset = wrap.pos - flight.pos;
  const double sine = std::min((wrap.radius + flight.radius + kUnwindingRoom) / std::max(length(offset), 1e-9), 1.0);
  const Vec2 way = rotate(unit(offset), {std::sqrt(1 - square(sine)), -sine * wrap.side});
  return {bodies.vel[wrap.body] + way * kUnwindingSpeed - flight.vel};
}

/// The velocity that a tug wants for the centre of mass, which is what it steers, since the line cannot jerk that.
Vec2 hauling_velocity(const World& world, const FlightState& flight, const Traveller& rig, double share, Vec2 goal) {
  const std::optional<Passage>& passage = world.ships[flight.i].pilotage->passage;
  Vec2 wanted = shortened(flight.approach(goal - rig.pos, 0, share / 2),
                          std::min(kTowingSpeed, rig.safe_speed(distance(goal, rig.pos), kFastestBerthing / 2)));
  if (!passage) return wanted;
  if (passage->detour) {
    const double speed = std::min(kTowingSpeed, rig.safe_speed(way_length(passage, rig.pos, goal)));
    wanted = detour_velocity(rig, *passage->detour, speed);
  }
  return keep_tow_off(world, rig, wanted);
}

SteeringGoal bring(const World& world, const FlightState& flight, const Rope& rope, const Haul& haul,
                   const Traveller& rig, Vec2 destination) {
  const std::optional<Passage>& passage = world.ships[flight.i].pilotage->passage;
  const Vec2 offset = destination - haul.load_pos;
  const bool narrow = passage && passage->narrow;
  // Berthing needs a slack line, and a load in a field would fall away on one.
  const bool berthing = length(offset) < kBerthingRange && length(rig.vel) < kFastestBerthing &&
                        !(passage && (passage->detour || passage->blocked)) &&
                        length(haul.lift.load_force) < world.bodies.mass[rope.b.body] * kLeastHangingPull;
  SteeringGoal steering;
  if (berthing) {
    steering = steer_into_berth(world.bodies, flight, rope, offset, haul.share);
  } else {
    const Vec2 wanted = hauling_velocity(world, flight, rig, haul.share, destination);
    // Leaning toward the tug's own velocity damps the swing. Leaning past it would pump the swing up.
    steering.change = wanted - mix(haul.load_vel, flight.vel, mix(haul.share, 1, kLeanToTug)) -
                      change_for(haul.lift.load_force / world.bodies.mass[flight.i], world.dt());
    if (narrow) steering.change += leading_velocity(flight, haul.load_pos, rope.length, rig.vel, wanted);
    const Vec2 drift = flight.vel - haul.load_vel;
    steering.change = past_load(flight, drift + steering.change, haul.load_pos, bound_of(world.bodies, rope.b.body),
                                rope.length + length(rope.b.anchor)) -
                      drift;
  }
  steering.switches.winch = rope.length > (narrow ? kNarrowTowLine : kLongestTowLine) ? 1 : 0;
  return steering;
}

}  // namespace

Vec2 leading_velocity(const FlightState& flight, Vec2 load_pos, double line, Vec2 vel, Vec2 wanted) {
  const Vec2 out = unit(flight.pos - load_pos);
  const double off = angle_of(unrotate(wanted, out));
  const double share = 1 - smoothstep(1, kTooFastToLead, length(vel) / std::max(length(wanted), 1.0));
  return left_of(out) * (share * std::clamp(off * line * kRoundingRate, -kLeadingSpeed, kLeadingSpeed));
}

Vec2 past_load(const FlightState& flight, Vec2 relative, Vec2 load_pos, double load_radius, double line) {
  const double clearance = std::min(flight.radius + load_radius + kLoadClearance, line * 0.8);
  return past_circle(unit(relative), load_pos - flight.pos, clearance, relative) * length(relative);
}

SteeringGoal haul_steering(World& world, ShipId id, const FlightState& flight, const Rope& rope, Vec2 destination) {
  const Bodies& bodies = world.bodies;
  Ship& ship = world.ships[flight.i];
  const BodyIndex load = rope.b.body;
  Haul haul{{flight.i, load},
            bodies.mass[flight.i] / (bodies.mass[flight.i] + bodies.mass[load]),
            bodies.pos[load],
            bodies.vel[load]};
  haul.lift = lift_of(world, haul.bodies, rope.material.strength, Counting::kWells);
  const Traveller rig = hauling_traveller(bodies, flight, rope, haul);
  const bool snagged = line_snag(world, haul.bodies, rope).has_value();
  ship.pilotage.edit().tow_trouble.snagged = snagged ? ship.pilotage->tow_trouble.snagged + world.dt() : 0;
  // The centre of mass of a rig that is bent round something may be inside that thing.
  if (!snagged) update_passage(world, rig, {destination}, ship.pilotage.edit().passage);

  const bool hindered = snagged || rope.stalled || ship.pilotage->passage || haul.lift.load_force != Vec2{} ||
                        load_snag(world, haul.bodies).has_value();
  const bool arrived = !snagged && distance(haul.load_pos, destination) < kCloseEnough + rig.clearance;
  const double left = way_length(ship.pilotage->passage, rig.pos, destination);
  // A load that is too heavy is let go while the tug can still save itself.
  const bool sinking = !haul.lift.is_enough() && dot(rig.vel, haul.lift.load_force) > 0 &&
                       length(rig.vel) > kBerthingSpeed && !has_other_tug(world, id, load);
  if (sinking || is_out_of_patience(world, flight.i, left, hindered && !arrived)) {
    abandon_load(world, id);
    return hold(flight);
  }
  SteeringGoal steering = ship.pilotage->tow_trouble.snagged > kBrushTime
                              ? unwind(bodies, flight, rope.wraps.front())
                              : bring(world, flight, rope, haul, rig, destination);
  steering.routed = true;
  return steering;
}

}  // namespace towline
