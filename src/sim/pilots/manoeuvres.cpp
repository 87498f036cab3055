#include "sim/pilots/manoeuvres.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/maths.hpp"
#include "physics/collision/grid.hpp"
#include "physics/collision/sweep.hpp"
#include "physics/forces/drive.hpp"
#include "physics/forces/one_lane.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/flight/radar.hpp"
#include "sim/navigation/chart.hpp"
#include "sim/pilots/steering_laws.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

using PilotLaws = scalar::SteeringLaws<OneLane>;

/// A pilot who is falling this much faster than it wants to, in m/s, gives up its aim and turns the engine downward.
constexpr double kSinkingSpeed = 30;

constexpr double kMissileCone = 0.75;  // The cosine of the widest angle that a missile is fired at.

constexpr double kLargestObstacle =
    150;  // The look-ahead allows for this radius, in metres. Larger things are seen later.
constexpr double kMaxLookDistance = 900;  // m

/// The screen for obstacles errs this much on the safe side, which is far more than rounding could.
constexpr double kScreenMargin = 1.001;

PilotLaws::Handling handling_of(const FlightState& flight) {
  return {flight.forward, flight.reverse, flight.strafe, flight.turn, flight.top_speed, flight.burden};
}

ShotAim aim_for(const FlightState& flight, Vec2 offset, Vec2 vel, double speed) {
  const Vec2 at =
      unrotate(offset + vel * PilotLaws::meeting_time(offset, vel, speed, kHopelessShotTime), flight.facing);
  return {speed, at, length(at)};
}

/// `size` is the target's radius. The tests are counted, since the processor could not foresee a branch on any.
inline bool is_lined_up(const OutfitDef& outfit, const ShotAim& aim, double size) {
  const WeaponSpec& spec = outfit.weapon;
  const bool is_in_range = aim.range <= spec.range + size;
  if (outfit.kind == OutfitKind::kTurret) return is_in_range;
  if (outfit.kind == OutfitKind::kMissile) return is_in_range && aim.at.x > aim.range * kMissileCone;
  const bool is_in_arc = std::abs(aim.at.y) <= size + aim.range * to_radians(spec.arc);
  return static_cast<int>(is_in_range) + static_cast<int>(aim.at.x > 0) + static_cast<int>(is_in_arc) == 3;
}

double warning_time(const FlightState& flight, double reach) {
  return PilotLaws::warning_time(handling_of(flight), reach);
}

PilotLaws::Obstacle as_obstacle(const Bodies& bodies, const FlightState& flight, BodyIndex other) {
  return {bodies.pos[other] - flight.pos, bodies.vel[other] - flight.vel, dodging_reach(bodies, flight, other)};
}

}  // namespace

FlightState::FlightState(const World& world, BodyIndex slot)
    : FlightState(world, slot, direction(world.bodies.heading[slot])) {}

FlightState::FlightState(const World& world, BodyIndex slot, Vec2 known_facing)
    : i(slot),
      pos(world.bodies.pos[slot]),
      vel(world.bodies.vel[slot]),
      facing(known_facing),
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

double FlightState::braking(double share) const { return PilotLaws::braking(handling_of(*this), share); }

double FlightState::turning_time() const { return PilotLaws::turning_time(turn); }

Vec2 FlightState::approach(Vec2 offset, double short_by, double share) const {
  return PilotLaws::approach(handling_of(*this), offset, short_by, share);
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
                   Controls& controls, const ShotAim& known) {
  bool primary_kills = false;
  bool secondary_kills = false;
  const auto judge = [&](const OutfitDef& outfit) {
    const WeaponSpec& spec = outfit.weapon;
    (spec.secondary ? secondary_kills : primary_kills) |= !spec.ion;
    const bool bears = known.shot_speed == spec.speed
                           ? is_lined_up(outfit, known, size)
                           : is_lined_up(outfit, aim_for(flight, offset, vel, spec.speed), size);
    (spec.secondary ? controls.secondary : controls.fire) |= bears;
  };
  if (ship.only_weapon != nullptr) {
    judge(*ship.only_weapon);
  } else {
    const OutfitDef* judged = nullptr;
    for (const Mount& mount : ship.mounts) {
      const OutfitDef& outfit = *mount.outfit;
      if (is_weapon(outfit.kind) && has_ammunition(mount) && std::exchange(judged, &outfit) != &outfit) judge(outfit);
    }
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
  const PilotLaws::Axes axes = PilotLaws::axes(handling_of(flight), flight.facing, steering.change,
                                               steering.face ? 1 : 0, steering.face.value_or(Vec2{}), dt);
  Controls controls = steering.switches;
  controls.thrust = axes.thrust;
  controls.strafe = axes.strafe;
  controls.turn = axes.turn;
  return controls;
}

[[gnu::flatten]] ShipId find_obstacle(const World& world, const FlightState& flight, const RadarPlot* plot) {
  const Vec2 ahead =
      flight.pos + shortened(flight.vel * warning_time(flight, 2 * flight.radius + kDodgeClearance), kMaxLookDistance);
  const Box seen = swept_box(flight.pos, ahead, flight.radius + kLargestObstacle + length(ahead - flight.pos) / 2);
  BodyIndex first = flight.i;
  double soonest = 1e9;
  const auto consider = [&](BodyIndex other) {
    const PilotLaws::Obstacle obstacle = as_obstacle(world.bodies, flight, other);
    // Nearly every neighbour fails this, which is quick to test.
    if (!(PilotLaws::collision_course(obstacle.offset, obstacle.vel, obstacle.reach) > 0)) return;
    const double share = PilotLaws::time_left(handling_of(flight), obstacle);
    const double time = share * warning_time(flight, obstacle.reach);
    if (share >= 1 || time > soonest || (time == soonest && other > first)) return;
    if (world.ships[other].def->kind == HullKind::kDebris || is_charted(world.bodies, other)) return;
    first = other;
    soonest = time;
  };
  if (plot == nullptr) {
    radar_of(world).query(seen, consider);
  } else {
    const double clearance = (flight.radius + kDodgeClearance) * kScreenMargin;
    const double longest = warning_time(flight, clearance + plot->largest_bound);
    Lookout lookout{flight.pos, flight.vel, seen, clearance, longest * kScreenMargin};
    screen_obstacles(radar_of(world), *plot, lookout, [&](std::size_t place) {
      const Vec2 pos = plot->pos[static_cast<BodyIndex>(place)];
      if (seen.overlaps({pos, pos})) consider(plot->bodies[place]);
      lookout.horizon = std::min(longest, soonest) * kScreenMargin;
    });
  }
  return first != flight.i ? world.ship_slots.id_at(first) : ShipId{};
}

void dodge(const World& world, const FlightState& flight, BodyIndex other, SteeringGoal& steering) {
  const PilotLaws::Obstacle obstacle = as_obstacle(world.bodies, flight, other);
  const double share = PilotLaws::time_left(handling_of(flight), obstacle);
  if (share >= 1) return;
  steering.change = PilotLaws::dodge(handling_of(flight), obstacle, share, steering.change);
  steering.switches.afterburner = false;
  if (PilotLaws::aims_in_dodge(handling_of(flight), share, 1) == 0) steering.face.reset();
}

}  // namespace towline
