#include "sim/pilots/autopilot.hpp"

#include <algorithm>
#include <cmath>

#include "content/defs/system_def.hpp"
#include "core/maths.hpp"
#include "physics/collision/sweep.hpp"
#include "physics/forces/drive.hpp"
#include "physics/rope/tow_assist.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/flight/radar.hpp"
#include "sim/pilots/helm.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// Braking counts on this share of the force that there is, which leaves the rest for correcting.
constexpr double kBrakingShare = 0.6;
/// A heavy train closes a gap in velocity this many times more slowly than a lone ship's helm would.
constexpr double kTrainSlowness = 3;
/// The share of its armour that the lesser of tug and load may lose if they meet.
constexpr double kHarmlessShare = 0.02;
/// An error of this share of the velocity is let be, so that a cruising tug can simply match its load.
constexpr double kLeeway = 0.06;
/// Of the speed at which a snatch is safe.
constexpr double kSnatchShare = 0.7;
constexpr double kTaut = 0.97;           // Of its length.
constexpr double kMaxPlay = 120;         // m/s
constexpr double kLoadClearance = 40;    // m
constexpr double kClearance = 60;        // m
constexpr double kObstacleSpeed = 250;   // m/s. What is faster is seen later.
constexpr double kFurthestLook = 15;     // s
constexpr double kResponse = 0.3;        // s
constexpr double kFieldClearance = 180;  // m
constexpr double kFieldSpeed = 70;       // m/s, with a tow
/// A tug follows a swinging load at this share of the swing's speed, which takes the energy out of it.
constexpr double kGive = 0.5;
/// The share of a convoy's top speed that leaves it some in hand.
constexpr double kConvoyPace = 0.85;

/// The unit vector `way`, turned as little as will take it past a circle at `offset`, on the side that `lean` is on.
Vec2 past_circle(Vec2 way, Vec2 offset, double radius, Vec2 lean) {
  const Vec2 toward = unit(offset);
  const double sine = std::min(radius / std::max(length(offset), 1e-9), 1.0);
  const double cosine = std::sqrt(1 - square(sine));
  if (dot(way, toward) <= cosine) return way;
  return rotate(toward, {cosine, cross(toward, lean) >= 0 ? sine : -sine});
}

double harmless_speed(const World& world, double reduced_mass, double armour) {
  const ContactRules& rules = world.rules->contacts;
  return rules.safe_speed + std::sqrt(2 * rules.energy_per_damage * armour * kHarmlessShare / reduced_mass);
}

/// What a train can count on in any direction.
struct Agility {
  double acceleration;
  double lag;  ///< The time to turn the engine round and to get the tug to the right side of its load.
};

Agility agility_of(const FlightState& helm, const TowGroup& train) {
  const double weakest = std::min({helm.forward, helm.reverse, helm.strafe});
  double force = (helm.turn > 0 ? helm.forward : weakest) * (train.mass - train.load_mass);
  double lag = 1 + (helm.turn > 0 ? kPi / helm.turn * (1 - weakest / helm.forward) : 0);
  if (train.load_mass > 0) {
    force = std::min(force, kWorkingLoad * train.strength * train.mass / train.load_mass);
    lag += kPi * (train.line + train.load_radius) / train.play * std::sqrt(train.load_mass / train.mass);
  }
  return {force / train.mass * kBrakingShare, lag};
}

/// The fastest from which a train can slow by the goal: v t + (v² - u²) / 2a = gap, with t its lag.
double approach_speed(const Agility& agility, const TowGroup& train, const Goal& goal) {
  const double lost = agility.acceleration * agility.lag;
  const double gap = std::max(distance(train.pos, goal.pos) - goal.reach, 0.0);
  return std::sqrt(square(lost + goal.speed) + 2 * agility.acceleration * gap) - lost;
}

double cruising_speed(const World& world, const FlightState& helm, const TowGroup& train) {
  // Under tow the stabilizers would slow the tug and not the load.
  double speed = train.load_mass > 0 ? std::max(world.bodies.vmax[helm.i], helm.top_speed / 2) : helm.top_speed;
  for (const ShipId id : followers(world)) {
    const double pace = top_speed(world.bodies, id.slot) * kConvoyPace;
    if (world.ships[id.slot].rank == 0 && pace > kFieldSpeed / 2) speed = std::min(speed, pace);
  }
  return speed;
}

/// Round the rock fields if it can, and with a tow slowly through one that it is in.
Vec2 wanted_velocity(const World& world, const FlightState& helm, const TowGroup& train, const Goal& goal) {
  const Agility agility = agility_of(helm, train);
  double speed = std::min(cruising_speed(world, helm, train), approach_speed(agility, train, goal));
  const double range = distance(train.pos, goal.pos);
  // Aiming off against its sideways drift, for as long as it takes to answer, keeps a heavy train from swinging wide.
  const Vec2 side = left_of(unit(goal.pos - train.pos));
  const Vec2 straight = unit(goal.pos - train.pos - shortened(side * (dot(train.vel, side) * agility.lag), range / 2));
  Vec2 way = straight;
  double nearest = range;
  for (const ObjectField& field : world.system->object_fields) {
    const Vec2 offset = field.pos - train.pos;
    const double radius = field.radius + kFieldClearance + helm.radius + train.load_radius;
    if (length(offset) < field.radius) {
      if (train.load_mass > 0) speed = std::min(speed, kFieldSpeed);
    } else if (length(offset) < nearest && distance(goal.pos, field.pos) > radius &&
               past_circle(straight, offset, radius, straight) != straight) {
      nearest = length(offset);
      way = past_circle(straight, offset, radius, straight);
    }
  }
  return way * speed;
}

/// The line cannot jerk the centre of mass, so that is what is steered. The tug moves only gently relative to its load,
/// and so ends up on whichever side the load must be pulled toward.
Vec2 towing_velocity(const FlightState& helm, const TowGroup& train, Vec2 wanted, double leeway) {
  const double share = 1 - train.load_mass / train.mass;
  const Vec2 error = wanted - train.vel;
  const Vec2 pull = (error - shortened(error, leeway * length(wanted))) * std::max(1.0, 1 / (kTrainSlowness * share));
  const Vec2 toward = unit(train.load_pos - helm.pos);
  const Vec2 give = train.taut ? toward * (kGive * std::abs(cross(toward, train.load_vel - helm.vel))) : Vec2{};
  const Vec2 relative = shortened(train.vel + pull + give - train.load_vel, train.play);
  const double clearance = std::min(helm.radius + train.load_radius + kLoadClearance, train.line * 0.8);
  return train.load_vel +
         past_circle(unit(relative), train.load_pos - helm.pos, clearance, relative) * length(relative);
}

/// A train cannot dodge as a ship does, so it looks a long way ahead and shapes its course round whatever it would hit
/// soonest. What would do no harm is let be, or nothing could leave a rock field.
Vec2 clear_of_obstacles(const World& world, const FlightState& helm, const TowGroup& train, Vec2 wanted) {
  const Bodies& bodies = world.bodies;
  const Agility agility = agility_of(helm, train);
  const double extent =
      kClearance + std::max(distance(helm.pos, train.pos) + helm.radius,
                            train.load_mass > 0 ? distance(train.load_pos, train.pos) + train.load_radius : 0);
  const double horizon = std::min(agility.lag + 2 * std::sqrt(extent / agility.acceleration), kFurthestLook);
  const Rig rig = rig_around(world.ropes, helm.i);
  Vec2 course = wanted;
  double soonest = 1;
  radar_of(world).query(
      swept_box(train.pos, train.pos, (length(wanted) + kObstacleSpeed) * horizon), [&](BodyIndex other) {
        const Ship& ship = world.ships[other];
        const bool harmless =
            ship.def->kind == HullKind::kDebris || in_transit(bodies, other) || bodies.level[other] < 0;
        if (harmless || std::ranges::count(rig.bodies, other) > 0) return;
        const Vec2 offset = bodies.pos[other] - train.pos;
        const Vec2 relative = wanted - bodies.vel[other];
        const double radius = extent + bodies.radius[other];
        const std::optional<double> share = time_within(-offset, relative * horizon, radius);
        const double reduced_mass = 1 / (1 / train.mass + 1 / bodies.mass[other]);
        const double armour = std::min(world.ships[helm.i].armour, ship.armour);
        if (!share || *share >= soonest || dot(relative, unit(offset)) < harmless_speed(world, reduced_mass, armour))
          return;
        soonest = *share;
        course = bodies.vel[other] +
                 past_circle(unit(relative), offset, radius, train.vel - bodies.vel[other]) * length(relative);
      });
  return shortened(course, length(wanted));
}

/// Thrusters of unequal force, all at full, would push the wrong way while a slow ship turns.
Controls balanced(const World& world, const FlightState& helm, const SteeringGoal& wish) {
  Controls controls = controls_for(helm, wish, world.dt());
  const Vec2 push = within_thrusters(drive_of(world.bodies, helm.i, 0), unrotate(wish.change, helm.facing) / kResponse);
  const double lengthwise = push.x >= 0 ? helm.forward : helm.reverse;
  // With no side thrusters to keep it true, the engine waits until it points the right way.
  const bool astray = helm.strafe == 0 && std::abs(cross(helm.facing, unit(wish.change))) > 0.3;
  controls.thrust = lengthwise > 0 && !astray ? push.x / lengthwise : 0;
  controls.strafe = helm.strafe > 0 ? push.y / helm.strafe : 0;
  return controls;
}

}  // namespace

TowGroup::TowGroup(const World& world) {
  const Bodies& all = world.bodies;
  const BodyIndex tug = world.player.slot;
  const Rig rig = rig_around(world.ropes, tug);
  bodies = static_cast<std::uint32_t>(rig.bodies.size());
  double armour = world.ships[tug].stats.armour;
  for (const BodyIndex i : std::span(rig.bodies).subspan(1)) {
    load_mass += all.mass[i];
    load_pos += all.pos[i] * all.mass[i];
    load_vel += all.vel[i] * all.mass[i];
    load_radius = std::max(load_radius, all.radius[i]);
    armour = std::min(armour, world.ships[i].armour);
  }
  mass = all.mass[tug] + load_mass;
  pos = (all.pos[tug] * all.mass[tug] + load_pos) / mass;
  vel = (all.vel[tug] * all.mass[tug] + load_vel) / mass;
  if (bodies == 1) return;

  load_pos = load_pos / load_mass;
  load_vel = load_vel / load_mass;

  const double reduced_mass = all.mass[tug] * load_mass / mass;
  play = std::min(kMaxPlay, harmless_speed(world, reduced_mass, armour));
  strength = kUnbreakable;
  for (const std::uint32_t index : rig.ropes) {
    const Rope& rope = world.ropes[index];
    line += rope.length + length(rope.b.anchor);
    taut = taut || distance(anchor_pos(all, rope.a), anchor_pos(all, rope.b)) > rope.length * kTaut;
    strength = std::min(strength, rope.material.strength);
    play = std::min(play, kSnatchShare * safe_snatch_speed(rope, reduced_mass));
  }
}

std::string autopilot_refusal(const World& world) {
  const Ship& ship = world.ships[world.player.slot];
  const Stats& stats = ship.stats;
  if (ship.disabled) return "the ship is disabled";
  if (stats.thrust == 0) return "the ship has no engine";
  if (stats.turn == 0 && std::min(stats.reverse_thrust, stats.strafe_thrust) == 0)
    return "a ship that cannot turn needs reverse and side thrusters";
  return "";
}

void separate_traffic(World& world) {
  std::vector<std::int8_t>& level = world.bodies.level;
  std::ranges::fill(level, 0);
  if (!world.career->voyage || !world.alive(world.player)) return;
  for (const ShipId id : world.in_play()) {
    if (!world.ships[id.slot].disabled && attitude(world, world.player.slot, id.slot) != Attitude::kHostile)
      level[id.slot] = -1;
  }
  for (const TetherId id : world.tether_slots) {
    const Tether& tether = world.tethers[id.slot];
    if (level[tether.a.slot] < 0) level[tether.b.slot] = -1;
  }
  for (const BodyIndex i : rig_around(world.ropes, world.player.slot).bodies) level[i] = 1;
}

void steer_toward(World& world, const TowGroup& train, const Goal& goal) {
  const FlightState helm(world, world.player.slot);
  Ship& ship = world.ships[helm.i];
  const Vec2 direct = wanted_velocity(world, helm, train, goal);
  const Vec2 wanted = clear_of_obstacles(world, helm, train, direct);
  const Vec2 vel =
      train.bodies > 1 ? towing_velocity(helm, train, wanted, distance(wanted, direct) < 1 ? kLeeway : 0) : wanted;
  ship.controls = balanced(
      world, helm,
      {.change = vel - helm.vel, .switches = {.fire = ship.controls.fire, .secondary = ship.controls.secondary}});
  apply_controls(world, world.player);
}

}  // namespace towline
