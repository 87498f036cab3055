#include "sim/pilots/autopilot.hpp"

#include <algorithm>
#include <cmath>

#include "content/defs/rules_def.hpp"
#include "content/defs/system_def.hpp"
#include "core/maths.hpp"
#include "physics/collision/grid.hpp"
#include "physics/collision/sweep.hpp"
#include "physics/forces/drive.hpp"
#include "physics/rope/path.hpp"
#include "physics/rope/rigs.hpp"
#include "physics/rope/tow_assist.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/flight/controls.hpp"
#include "sim/flight/radar.hpp"
#include "sim/pilots/assisting.hpp"
#include "sim/pilots/detours.hpp"
#include "sim/pilots/hauling.hpp"
#include "sim/pilots/manoeuvres.hpp"
#include "sim/pilots/snags.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

/// Braking counts on this share of the force that there is, which leaves the rest for correcting.
constexpr double kBrakingShare = 0.6;
/// A heavy tow group closes a gap in velocity this many times more slowly than a lone ship's pilot would.
constexpr double kTrainSlowness = 3;
/// The share of its armour that the lesser of tug and load may lose if they meet.
constexpr double kHarmlessShare = 0.02;
/// An error of this share of the velocity is let be, so that a cruising tug can simply match its load.
constexpr double kLeeway = 0.06;
/// The tug moves relative to its load at no more than this share of the speed at which a snatch is safe.
constexpr double kSnatchShare = 0.7;
constexpr double kTaut = 0.97;     // A line counts as taut once its ends are this share of its length apart.
constexpr double kMaxPlay = 120;   // m/s
constexpr double kClearance = 60;  // m
constexpr double kObstacleSpeed =
    250;  // The look-ahead allows for obstacles this fast, in m/s. Faster ones are seen later.
constexpr double kFurthestLook = 15;     // s
constexpr double kResponse = 0.3;        // s
constexpr double kFieldClearance = 180;  // m
constexpr double kFieldSpeed = 70;       // The speed of a tow through a rock field, in m/s.
/// A tug follows a swinging load at this share of the swing's speed, which takes the energy out of it.
constexpr double kGive = 0.5;
// The cosine of the angle between the line and the pull that is wanted: below the first a tug does not pull at all, and
// above the second it pulls in full.
constexpr double kAstrayCosine = 0.6;
constexpr double kInLineCosine = 0.9;
/// The share of a convoy's top speed that leaves it some in hand.
constexpr double kConvoyPace = 0.85;

double harmless_speed(const World& world, double reduced_mass, double armour) {
  const ContactRules& rules = world.rules->contacts;
  return rules.safe_speed + std::sqrt(2 * rules.energy_per_damage * armour * kHarmlessShare / reduced_mass);
}

/// The acceleration that a tow group can count on in any direction, and how long it takes to answer.
struct Agility {
  double acceleration;
  double lag;   ///< The time to turn the engine round and to get the tug to the right side of its load.
  double lift;  ///< The greatest acceleration that it has, with nothing taken off for the fields or for correcting.
};

Agility agility_of(const FlightState& flight, const TowGroup& group) {
  const double weakest = std::min({flight.forward, flight.reverse, flight.strafe});
  double force = (flight.turn > 0 ? flight.forward : weakest) * (group.mass - group.load_mass);
  double lag = 1 + (flight.turn > 0 ? kPi / flight.turn * (1 - weakest / flight.forward) : 0);
  if (group.load_mass > 0) {
    force = std::min(force, kWorkingLoad * group.strength * group.mass / group.load_mass);
    lag += kPi * (group.line + group.load_radius) / group.play * std::sqrt(group.load_mass / group.mass);
  }
  const double lift = force / group.mass;
  return {std::max(lift - flight.burden, lift / 10) * kBrakingShare, lag, lift};
}

/// The result refers to `group`, which must outlive it.
Traveller traveller_of(const World& world, const FlightState& flight, const TowGroup& group) {
  const Agility agility = agility_of(flight, group);
  const double share = group.load_mass / group.mass;
  const double swing = std::max(group.line * share + flight.radius, group.line * (1 - share) + group.load_radius);
  return {.bodies = group.rig.bodies,
          .pos = group.pos,
          .vel = group.vel,
          .half_width = std::max(flight.radius, group.load_radius),
          .clearance = group.bodies > 1 ? swing + kTowSpareRoom : lone_traveller(world, flight).clearance,
          .braking = agility.acceleration,
          .lag = agility.lag,
          .lift = agility.lift,
          .minds_hard_places = group.bodies > 1 && group.tug == world.player};
}

double cruising_speed(const World& world, const FlightState& flight, const TowGroup& group) {
  // Under tow the stabilizers would slow the tug and not the load.
  double speed = group.load_mass > 0 ? std::max(world.bodies.vmax[flight.i], flight.top_speed / 2) : flight.top_speed;
  for (const ShipId id : group.tug == world.player ? followers(world) : std::vector<ShipId>()) {
    const double pace = top_speed(world.bodies, id.slot) * kConvoyPace;
    if (!world.ships[id.slot].is_in_fleet() && pace > kFieldSpeed / 2) speed = std::min(speed, pace);
  }
  return speed;
}

/// Round the barriers. Where there are none it also goes round the rock fields, and with a tow it goes slowly through
/// one that it is in.
Vec2 wanted_velocity(const World& world, const FlightState& flight, const TowGroup& group, const Traveller& traveller,
                     const AutopilotGoal& goal) {
  const std::optional<Passage>& passage = world.ships[flight.i].pilotage->passage;
  const double overrun = goal.early * std::max(distance(group.vel, goal.vel) - kFieldSpeed / 2, 0.0);
  const double left = way_length(passage, group.pos, goal.pos) - overrun;
  double speed = std::min(cruising_speed(world, flight, group), traveller.safe_speed(left - goal.reach, goal.speed));
  if (passage && passage->blocked) return {};
  const bool detouring = passage && passage->detour;
  if (detouring) speed = length(detour_velocity(traveller, *passage->detour, speed));
  const Vec2 aim = detouring ? passage->detour->via : goal.pos;
  const double range = distance(group.pos, aim);
  // Aiming off against its sideways drift, for as long as it takes to answer, keeps a heavy tow group from swinging
  // wide.
  const Vec2 side = left_of(unit(aim - group.pos));
  const Vec2 straight =
      unit(aim - group.pos - shortened(side * (dot(group.vel - goal.vel, side) * traveller.lag), range / 2));
  Vec2 way = straight;
  double nearest = range;
  for (const ObjectField& field :
       world.system ? std::span(world.system->object_fields) : std::span<const ObjectField>()) {
    const Vec2 offset = field.pos - group.pos;
    const double radius = field.radius + kFieldClearance + flight.radius + group.load_radius;
    if (length(offset) < field.radius) {
      if (group.load_mass > 0) speed = std::min(speed, kFieldSpeed);
    } else if (!passage && length(offset) < nearest && distance(goal.pos, field.pos) > radius &&
               past_circle(straight, offset, radius, straight) != straight) {
      nearest = length(offset);
      way = past_circle(straight, offset, radius, straight);
    }
  }
  if (goal.vel == Vec2{} || detouring) return way * speed;
  return shortened(way * speed + goal.vel, cruising_speed(world, flight, group));
}

/// The line cannot jerk the centre of mass, so that is what is steered. The tug moves only gently relative to its load,
/// and so ends up on whichever side the load must be pulled toward. `extra` is added to its velocity.
Vec2 towing_velocity(const FlightState& flight, const TowGroup& group, Vec2 wanted, double leeway, Vec2 extra) {
  const double share = 1 - group.load_mass / group.mass;
  const Vec2 error = wanted - group.vel;
  const Vec2 pull = (error - shortened(error, leeway * length(wanted))) * std::max(1.0, 1 / (kTrainSlowness * share));
  const Vec2 toward = unit(group.load_pos - flight.pos);
  const Vec2 give = group.taut ? toward * (kGive * std::abs(cross(toward, group.load_vel - flight.vel))) : Vec2{};
  // A tug that leaned on its line all the way round its load would drag the rig sideways, so it waits until it is
  // there.
  const double astray = group.taut ? 1 - smoothstep(kAstrayCosine, kInLineCosine, -dot(unit(pull), toward)) : 0;
  const Vec2 waiting = toward * (astray * std::max(-dot(pull, toward), 0.0));
  const Vec2 relative = shortened(group.vel + pull + waiting + give + extra - group.load_vel, group.play);
  return group.load_vel + past_load(flight, relative, group.load_pos, group.load_radius, group.line);
}

/// A tow group cannot dodge as a ship does, so it looks a long way ahead and shapes its course round whatever it would
/// hit soonest. What would do no harm is let be, or nothing could leave a rock field.
Vec2 clear_of_obstacles(const World& world, const FlightState& flight, const TowGroup& group, Vec2 wanted) {
  const Bodies& bodies = world.bodies;
  const Agility agility = agility_of(flight, group);
  const double extent =
      kClearance + std::max(distance(flight.pos, group.pos) + flight.radius,
                            group.load_mass > 0 ? distance(group.load_pos, group.pos) + group.load_radius : 0);
  const double horizon = std::min(agility.lag + 2 * std::sqrt(extent / agility.acceleration), kFurthestLook);
  Vec2 course = wanted;
  double soonest = 1;
  radar_of(world).query(
      swept_box(group.pos, group.pos, (length(wanted) + kObstacleSpeed) * horizon), [&](BodyIndex other) {
        const Ship& ship = world.ships[other];
        const bool harmless =
            ship.def->kind == HullKind::kDebris || in_transit(bodies, other) || bodies.level[other] < 0;
        if (harmless || std::ranges::count(group.rig.bodies, other) > 0 || is_charted(bodies, other)) return;
        const Vec2 offset = bodies.pos[other] - group.pos;
        const Vec2 relative = wanted - bodies.vel[other];
        const double radius = extent + bound_of(bodies, other);
        const std::optional<double> share = time_of_impact(-offset, relative * horizon, radius);
        const double reduced_mass = 1 / (1 / group.mass + 1 / bodies.mass[other]);
        const double armour = std::min(world.ships[flight.i].armour, ship.armour);
        if (!share || *share >= soonest || dot(relative, unit(offset)) < harmless_speed(world, reduced_mass, armour))
          return;
        soonest = *share;
        course = bodies.vel[other] +
                 past_circle(unit(relative), offset, radius, group.vel - bodies.vel[other]) * length(relative);
      });
  return shortened(course, length(wanted));
}

/// Thrusters of unequal force, all at full, would push the wrong way while a slow ship turns.
Controls balanced(const World& world, const FlightState& flight, const SteeringGoal& steering) {
  Controls controls = controls_for(flight, steering, world.dt());
  const Vec2 push =
      clamp_to_thrusters(drive_of(world.bodies, flight.i, 0), unrotate(steering.change, flight.facing) / kResponse);
  const double lengthwise = push.x >= 0 ? flight.forward : flight.reverse;
  // With no side thrusters to keep it true, the engine waits until it points the right way.
  const bool astray = flight.strafe == 0 && std::abs(cross(flight.facing, unit(steering.change))) > 0.3;
  controls.thrust = lengthwise > 0 && !astray ? push.x / lengthwise : 0;
  controls.strafe = flight.strafe > 0 ? push.y / flight.strafe : 0;
  return controls;
}

}  // namespace

TowGroup::TowGroup(const World& world, ShipId ship) : tug(ship), rig(rig_around(world.ropes, ship.slot)), bodies(1) {
  const Bodies& all = world.bodies;
  const BodyIndex own = ship.slot;
  const auto is_helping = [&](std::uint32_t rope) {
    const BodyIndex other = world.ropes[rope].a.body;
    // A line that has only just bitten is not yet a bridle.
    return other != own &&
           (world.ships[other].order.kind == OrderKind::kPull || is_bridled(world, world.tether_slots.id_at(rope)));
  };
  double armour = world.ships[own].stats.armour;
  for (const BodyIndex i : std::span(rig.bodies).subspan(1)) {
    if (std::ranges::any_of(rig.ropes,
                            [&](std::uint32_t rope) { return world.ropes[rope].a.body == i && is_helping(rope); }))
      continue;
    ++bodies;
    load_mass += all.mass[i];
    load_pos += all.pos[i] * all.mass[i];
    load_vel += all.vel[i] * all.mass[i];
    load_radius = std::max(load_radius, bound_of(all, i));
    armour = std::min(armour, world.ships[i].armour);
  }
  mass = all.mass[own] + load_mass;
  pos = (all.pos[own] * all.mass[own] + load_pos) / mass;
  vel = (all.vel[own] * all.mass[own] + load_vel) / mass;
  if (bodies == 1) return;

  load_pos = load_pos / load_mass;
  load_vel = load_vel / load_mass;

  const double reduced_mass = all.mass[own] * load_mass / mass;
  play = std::min(kMaxPlay, harmless_speed(world, reduced_mass, armour));
  strength = kUnbreakable;
  for (const std::uint32_t index : rig.ropes) {
    if (is_helping(index)) continue;
    const Rope& rope = world.ropes[index];
    line += rope.length + length(rope.b.anchor);
    taut = taut || path_length(all, rope) > rope.length * kTaut;
    strength = std::min(strength, rope.material.strength);
    play = std::min(play, kSnatchShare * safe_relative_speed(rope, reduced_mass));
  }
}

Refusal autopilot_refusal(const Ship& ship) {
  const Stats& stats = ship.stats;
  if (ship.disabled) return tr("the ship is disabled");
  if (stats.thrust == 0) return tr("the ship has no engine");
  if (stats.turn == 0 && std::min(stats.reverse_thrust, stats.strafe_thrust) == 0)
    return tr("a ship that cannot turn needs reverse and side thrusters");
  return {};
}

double distance_to_go(const World& world, const TowGroup& group, const AutopilotGoal& goal) {
  const Agility agility = agility_of(FlightState(world, group.tug.slot), group);
  const std::optional<Passage>& passage = world.ships[group.tug.slot].pilotage->passage;
  const Vec2 toward = unit((passage && passage->detour ? passage->detour->via : goal.pos) - group.pos);
  const Vec2 vel = group.vel - goal.vel;
  const Vec2 astray = vel - toward * std::max(dot(vel, toward), 0.0);
  return way_length(passage, group.pos, goal.pos) + length_squared(astray) / (2 * agility.acceleration);
}

void steer_toward(World& world, const TowGroup& group, const AutopilotGoal& goal) {
  const FlightState flight(world, group.tug.slot);
  Ship& ship = world.ships[flight.i];
  const Traveller traveller = traveller_of(world, flight, group);
  update_passage(world, traveller, {goal.pos, std::max(goal.reach, goal.range), goal.target},
                 ship.pilotage.edit().passage);
  const Vec2 direct = wanted_velocity(world, flight, group, traveller, goal);
  Vec2 vel = clear_of_obstacles(world, flight, group, direct);
  if (group.bodies > 1) {
    if (ship.pilotage->passage) vel = keep_tow_off(world, traveller, vel);
    const Lift lift = lift_of(world, group.rig.bodies, group.strength, Counting::kWells);
    Vec2 extra = lift.load_force * (-kResponse / world.bodies.mass[flight.i]);
    const bool narrow = ship.pilotage->passage && ship.pilotage->passage->narrow;
    if (narrow) extra += leading_velocity(flight, group.load_pos, group.line, group.vel, vel);
    vel = towing_velocity(flight, group, vel, distance(vel, direct) < 1 ? kLeeway : 0, extra);
  }
  if (ship.pilotage->passage) {
    Traveller tug = lone_traveller(world, flight);
    tug.bodies = group.rig.bodies;
    vel = keep_off(world, tug, vel);
  }
  SteeringGoal steering{.change = vel - flight.vel,
                        .switches = {.fire = ship.controls.fire, .secondary = ship.controls.secondary}};
  if (flight.field != Vec2{}) allow_for_fields(flight, steering, world.dt());
  ship.controls = balanced(world, flight, steering);
  apply_controls(world, group.tug);
}

}  // namespace towline
