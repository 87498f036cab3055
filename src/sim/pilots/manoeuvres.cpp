#include "sim/pilots/manoeuvres.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/maths.hpp"
#include "physics/collision/grid.hpp"
#include "physics/collision/sweep.hpp"
#include "physics/forces/drive.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/flight/radar.hpp"
#include "sim/navigation/chart.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

// Time constants, in seconds: for closing a gap in velocity, in heading, and the last of a gap in position.
constexpr double kThrustTime = 0.3;
constexpr double kTurnTime = 0.06;
constexpr double kSettleTime = 1;

/// An approach counts on this share of the engine, which leaves the rest for correcting.
constexpr double kApproachShare = 0.6;
/// However strong a field is, a pilot counts on this share of the engine, or it would never set out.
constexpr double kLeastBrakingShare = 0.1;

/// A pilot who is falling this much faster than it wants to, in m/s, gives up its aim and turns the engine downward.
constexpr double kSinkingSpeed = 30;

/// For a change that the small thrusters can make in this many seconds, it is not worth turning.
constexpr double kSmallChangeTime = 0.4;

constexpr double kMissileCone = 0.75;  // The cosine of the widest angle that a missile is fired at.

constexpr double kDodgeClearance = 25;   // m
constexpr double kHarmlessClosing = 30;  // m/s
constexpr double kLargestObstacle =
    150;  // The look-ahead allows for this radius, in metres. Larger things are seen later.
constexpr double kMaxLookDistance = 900;  // m

/// How many seconds ahead a pilot must look to be able to step aside by `reach`.
double warning_time(const FlightState& flight, double reach) {
  return std::clamp(0.4 + std::sqrt(2 * reach / std::max({flight.strafe, flight.forward / 4, 1.0})), 1.0, 5.0);
}

struct Threat {
  double time;
  double share;  ///< `time` as a share of the warning time.
  Vec2 away;
};

/// Nearly every neighbour fails this, so it is one comparison that the processor can foresee.
inline bool on_collision_course(const Bodies& bodies, const FlightState& flight, BodyIndex other) {
  const Vec2 offset = bodies.pos[other] - flight.pos;
  const Vec2 vel = bodies.vel[other] - flight.vel;
  const double reach = flight.radius + bound_of(bodies, other) + kDodgeClearance;
  const double closing = -dot(offset, vel);
  return std::min({closing, square(closing) - square(kHarmlessClosing) * length_squared(offset),
                   square(reach) * length_squared(vel) - square(cross(offset, vel))}) > 0;
}

/// When an obstacle that is on a collision course would be hit, and which way to dodge it.
std::optional<Threat> threat_from(const World& world, const FlightState& flight, BodyIndex other) {
  const Vec2 offset = world.bodies.pos[other] - flight.pos;
  const Vec2 vel = world.bodies.vel[other] - flight.vel;
  const double reach = flight.radius + bound_of(world.bodies, other) + kDodgeClearance;

  const double horizon = warning_time(flight, reach);
  const std::optional<double> share = time_of_impact(offset, vel * horizon, reach);
  if (!share) return std::nullopt;
  // Dead ahead, both keep to the same hand, and so pass each other.
  const Vec2 sideways = left_of(unit(vel));
  return Threat{*share * horizon, *share, dot(offset, sideways) > 0 ? -sideways : sideways};
}

}  // namespace

FlightState::FlightState(const World& world, BodyIndex slot)
    : i(slot),
      pos(world.bodies.pos[slot]),
      vel(world.bodies.vel[slot]),
      facing(direction(world.bodies.heading[slot])),
      radius(bound_of(world.bodies, slot)),
      forward(world.bodies.forward_thrust[slot] / world.bodies.mass[slot]),
      reverse(world.bodies.reverse_thrust[slot] / world.bodies.mass[slot]),
      strafe(world.bodies.strafe_thrust[slot] / world.bodies.mass[slot]),
      turn(to_radians(world.ships[slot].stats.turn)),
      top_speed(towline::top_speed(world.bodies, slot)) {
  if (world.force_fields.empty()) return;
  field = field_acceleration(world.force_fields, pos, vel);
  burden = length(field_acceleration(world.force_fields, pos, {}));
}

double FlightState::braking(double share) const {
  const double whole = forward * share;
  return std::max(whole - burden, whole * kLeastBrakingShare) * kApproachShare;
}

double FlightState::turning_time() const { return turn > 0 ? std::min(kPi / turn * kApproachShare, 10.0) : 0; }

Vec2 FlightState::approach(Vec2 offset, double short_by, double share) const {
  const double gap = length(offset) - short_by;
  if (gap <= 0) return unit(offset) * (gap / kSettleTime);
  // v t + v² / 2a = gap, with t the time to turn the engine round.
  const double slowing = braking(share);
  const double lag = slowing * turning_time();
  return unit(offset) * std::min({std::sqrt(square(lag) + 2 * slowing * gap) - lag, gap / kSettleTime, top_speed});
}

Vec2 past_circle(Vec2 way, Vec2 offset, double radius, Vec2 lean) {
  const Vec2 toward = unit(offset);
  const double sine = std::min(radius / std::max(length(offset), 1e-9), 1.0);
  const double cosine = std::sqrt(1 - square(sine));
  if (dot(way, toward) <= cosine) return way;
  return rotate(toward, {cosine, cross(toward, lean) >= 0 ? sine : -sine});
}

SteeringGoal hold(const FlightState& flight) { return {-flight.vel}; }

SteeringGoal close_on(const World& world, const FlightState& flight, BodyIndex other, double gap) {
  const Bodies& bodies = world.bodies;
  const double hulls = bodies.radius[flight.i] + bodies.radius[other];
  return {bodies.vel[other] + flight.approach(bodies.pos[other] - flight.pos, hulls + gap) - flight.vel};
}

void pull_triggers(const Ship& ship, const FlightState& flight, Vec2 offset, Vec2 vel, double size, bool ion_only,
                   Controls& controls) {
  bool primary_kills = false;
  bool secondary_kills = false;
  const OutfitDef* judged = nullptr;
  for (const Mount& mount : ship.mounts) {
    const OutfitDef& outfit = *mount.outfit;
    const WeaponSpec& spec = outfit.weapon;
    if (!is_weapon(outfit.kind) || !has_ammunition(mount) || std::exchange(judged, &outfit) == &outfit) continue;
    (spec.secondary ? secondary_kills : primary_kills) |= !spec.ion;
    const Vec2 aim = unrotate(offset + vel * intercept_time(offset, vel, spec.speed).value_or(1e3), flight.facing);
    const double range = length(aim);
    const double leeway = size + range * to_radians(spec.arc);
    bool bears = outfit.kind == OutfitKind::kTurret || (aim.x > 0 && std::abs(aim.y) <= leeway);
    if (outfit.kind == OutfitKind::kMissile) bears = aim.x > range * kMissileCone;
    (spec.secondary ? controls.secondary : controls.fire) |= bears && range <= spec.range + size;
  }
  controls.fire &= !(ion_only && primary_kills);
  controls.secondary &= !(ion_only && secondary_kills);
}

Vec2 change_for(Vec2 acceleration, double dt) { return acceleration * std::max(kThrustTime, 2 * dt); }

void allow_for_fields(const FlightState& flight, SteeringGoal& steering, double dt) {
  const bool needs_engine = length(flight.field) > std::min(flight.reverse, flight.strafe);
  if (needs_engine && -dot(steering.change, unit(flight.field)) > kSinkingSpeed) steering.face.reset();
  // A large change would swamp the allowance, since the thrusters give only so much of the sum.
  const double most = length(change_for({flight.forward, 0}, dt));
  steering.change = shortened(steering.change, most) - change_for(flight.field, dt);
}

Controls controls_for(const FlightState& flight, const SteeringGoal& steering, double dt) {
  Controls controls = steering.switches;
  const Vec2 push = unrotate(steering.change, flight.facing) / std::max(kThrustTime, 2 * dt);
  const double lengthwise = push.x >= 0 ? flight.forward : flight.reverse;
  controls.thrust = lengthwise > 0 ? std::clamp(push.x / lengthwise, -1.0, 1.0) : 0;
  controls.strafe = flight.strafe > 0 ? std::clamp(push.y / flight.strafe, -1.0, 1.0) : 0;

  const bool small =
      length(steering.change) <= std::max(std::min(flight.reverse, flight.strafe) * kSmallChangeTime, 1.0);
  const Vec2 face = steering.face.value_or(small ? flight.facing : steering.change);
  const double off = angle_of(unrotate(face, flight.facing));
  controls.turn = flight.turn > 0 ? std::clamp(off / (flight.turn * std::max(kTurnTime, dt)), -1.0, 1.0) : 0;
  return controls;
}

ShipId find_obstacle(const World& world, const FlightState& flight) {
  const Vec2 ahead =
      flight.pos + shortened(flight.vel * warning_time(flight, 2 * flight.radius + kDodgeClearance), kMaxLookDistance);
  BodyIndex first = flight.i;
  double soonest = 1e9;
  radar_of(world).query(swept_box(flight.pos, ahead, flight.radius + kLargestObstacle + length(ahead - flight.pos) / 2),
                        [&](BodyIndex other) {
                          if (!on_collision_course(world.bodies, flight, other)) return;
                          const std::optional<Threat> threat = threat_from(world, flight, other);
                          if (!threat || threat->time > soonest || (threat->time == soonest && other > first)) return;
                          if (world.ships[other].def->kind == HullKind::kDebris || is_charted(world.bodies, other))
                            return;
                          first = other;
                          soonest = threat->time;
                        });
  return first != flight.i ? world.ship_slots.id_at(first) : ShipId{};
}

void dodge(const World& world, const FlightState& flight, BodyIndex obstacle, SteeringGoal& steering) {
  if (!on_collision_course(world.bodies, flight, obstacle)) return;
  const std::optional<Threat> threat = threat_from(world, flight, obstacle);
  if (!threat) return;
  const Vec2 back = unit(flight.pos - world.bodies.pos[obstacle]);
  const double urgency = 1 - threat->share;
  // Whatever part of the wanted change points toward the obstacle is dropped.
  const Vec2 kept =
      shortened(steering.change - back * std::min(dot(steering.change, back), 0.0), flight.forward * kThrustTime);
  steering.change = kept * (threat->share / 2) + (threat->away + back * urgency) * flight.forward;
  steering.switches.afterburner = false;
  if (flight.strafe < flight.forward / 3) steering.face.reset();
}

}  // namespace towline
