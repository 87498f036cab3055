#include "sim/steering.hpp"

#include <algorithm>
#include <utility>

#include "core/maths.hpp"
#include "physics/sweep.hpp"
#include "sim/boarding.hpp"
#include "sim/helm.hpp"
#include "sim/radar.hpp"
#include "sim/weapons.hpp"

namespace towline {
namespace {

/// Each pilot looks round for obstacles this many times a second, on a tick of its own.
constexpr int kLooksPerSecond = 10;

// A pilot fights from this share of its weapon's range, circling at this share of its top speed, and keeps the nose on
// the target out to this many ranges.
constexpr double kFightingRange = 0.6;
constexpr double kCirclingSpeed = 0.35;
constexpr double kAimingRange = 1.3;

constexpr double kMissileCone = 0.75;  // The cosine of the widest angle that a missile is fired at.

// Towing, in metres and m/s.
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

Wish hold(const Helm& helm) { return {-helm.vel}; }

Wish close_on(const World& world, const Helm& helm, BodyIndex other, double gap) {
  const Bodies& bodies = world.bodies;
  return {bodies.vel[other] + helm.approach(bodies.pos[other] - helm.pos, helm.radius + bodies.radius[other] + gap) -
          helm.vel};
}

/// Pulls the triggers of the weapons that bear on a circle at `offset`, moving at `vel` relative to the ship.
void pull_triggers(const Ship& ship, const Helm& helm, Vec2 offset, Vec2 vel, double size, bool ion_only,
                   Controls& controls) {
  bool primary_kills = false;
  bool secondary_kills = false;
  const OutfitDef* judged = nullptr;
  for (const Mount& mount : ship.mounts) {
    const OutfitDef& outfit = *mount.outfit;
    const WeaponSpec& spec = outfit.weapon;
    if (!is_weapon(outfit.kind) || !has_ammunition(mount) || std::exchange(judged, &outfit) == &outfit) continue;
    (spec.secondary ? secondary_kills : primary_kills) |= !spec.ion;
    const Vec2 aim = unrotate(offset + vel * intercept_time(offset, vel, spec.speed).value_or(1e3), helm.facing);
    const double range = length(aim);
    const double leeway = size + range * to_radians(spec.arc);
    bool bears = outfit.kind == OutfitKind::kTurret || (aim.x > 0 && std::abs(aim.y) <= leeway);
    if (outfit.kind == OutfitKind::kMissile) bears = aim.x > range * kMissileCone;
    (spec.secondary ? controls.secondary : controls.fire) |= bears && range <= spec.range + size;
  }
  controls.fire &= !(ion_only && primary_kills);
  controls.secondary &= !(ion_only && secondary_kills);
}

bool has_ion_weapon(const Ship& ship) {
  return std::ranges::any_of(
      ship.mounts, [](const Mount& mount) { return is_weapon(mount.outfit->kind) && mount.outfit->weapon.ion; });
}

Wish attack(const World& world, const Helm& helm, const Order& order) {
  const Ship& ship = world.ships[helm.i];
  const BodyIndex target = order.target.slot;
  const OutfitDef* weapon = main_weapon(ship);
  if (weapon == nullptr || (world.ships[target].disabled && !order.finish)) return close_on(world, helm, target, 200);

  const Bodies& bodies = world.bodies;
  const Vec2 offset = bodies.pos[target] - helm.pos;
  const double range = weapon->weapon.range;
  const double apart = length(offset);
  const double standoff = std::max(range * kFightingRange, helm.radius + bodies.radius[target] + 60);
  Wish wish{bodies.vel[target] + helm.approach(offset, standoff) - helm.vel};
  if (apart < range * kAimingRange + bodies.radius[target]) {
    wish.face = lead_direction(world, helm.pos, helm.vel, weapon->weapon.speed, target);
    // Two ships that each matched the other's speed in full would run away together, so part of it is left out.
    if (!order.finish)
      wish.change +=
          left_of(offset) * (helm.top_speed * kCirclingSpeed * (helm.i % 2 == 0 ? 1 : -1) / std::max(apart, 1.0)) -
          bodies.vel[target] * 0.4;
  } else {
    wish.switches.afterburner =
        apart > 2 * range && dot(unit(wish.change), helm.facing) > 0.95 && ship.fuel > ship.stats.fuel / 2;
  }
  const bool ion_only = order.spare && world.ships[target].shield <= 0 && has_ion_weapon(ship);
  pull_triggers(ship, helm, offset, bodies.vel[target] - helm.vel, bodies.radius[target], ion_only, wish.switches);
  return wish;
}

Wish flee(const World& world, const Helm& helm, BodyIndex from) {
  const Vec2 away = unit(helm.pos - world.bodies.pos[from]);
  Wish wish{away * (helm.top_speed * 1.5) - helm.vel};
  wish.switches.afterburner = dot(away, helm.facing) > 0.8;
  return wish;
}

Wish follow(const World& world, const Helm& helm, const Order& order) {
  const Bodies& bodies = world.bodies;
  const BodyIndex leader = order.target.slot;
  const Vec2 ahead = direction(bodies.heading[leader]);
  const Vec2 offset = bodies.pos[leader] + rotate(order.point, ahead) - helm.pos;
  Wish wish{bodies.vel[leader] + helm.approach(offset, 0) - helm.vel};
  if (length(wish.change) < std::min(helm.reverse, helm.strafe) * 0.4) wish.face = ahead;
  return wish;
}

Wish go_aboard(World& world, ShipId id, const Helm& helm, ShipId target) {
  const Wish wish = close_on(world, helm, target.slot, world.rules->combat.boarding_range / 2);
  if (boarding_refusal(world, id, target).empty()) board(world, id, target);
  return wish;
}

/// Somebody else's line on the load has to be shot through first.
Wish cut_line(const World& world, const Helm& helm, const Rope& rope, double shot_speed) {
  const RopeNode& middle = rope.nodes[rope.nodes.size() / 2];
  const Vec2 across = left_of(unit(world.bodies.pos[rope.b.body] - world.bodies.pos[rope.a.body]));
  const Vec2 offset = middle.pos - helm.pos;
  const Vec2 vel = middle.vel - helm.vel;
  const Vec2 station = offset + across * (dot(offset, across) > 0 ? -180 : 180);
  Wish wish{middle.vel + helm.approach(station, 0) - helm.vel};
  if (length(station) > 250) return wish;
  wish.face = offset + vel * intercept_time(offset, vel, shot_speed).value_or(0);
  pull_triggers(world.ships[helm.i], helm, offset, vel, rope.length / 6, false, wish.switches);
  wish.switches.secondary = false;
  return wish;
}

/// On the way, a tug steers the centre of mass, which the line cannot jerk.
Wish haul(const Bodies& bodies, const Helm& helm, BodyIndex load, Vec2 offset, double share) {
  const Vec2 wanted = shortened(helm.approach(offset, 0, share / 2), kTowingSpeed);
  // Leaning toward the tug's own velocity damps the swing. Leaning past it would pump the swing up.
  return {wanted - mix(bodies.vel[load], helm.vel, mix(share, 1, kLeanToTug))};
}

/// That would leave the load swinging round a tug at rest. So at the end the tug goes to the side that the load must be
/// pulled toward, on a slack line, and pulls from there.
Wish berth(const Bodies& bodies, const Helm& helm, const Rope& rope, Vec2 offset, double share) {
  const BodyIndex load = rope.b.body;
  const Vec2 error = (length(offset) > kCloseEnough ? shortened(offset, kBerthingSpeed) : Vec2{}) - bodies.vel[load];
  const Vec2 out = unit(helm.pos - bodies.pos[load]);
  const double off = angle_of(unrotate(error, out));
  const double reach = rope.length + length(rope.b.anchor);
  const double slack = reach - distance(helm.pos, bodies.pos[load]);
  const double round = reach * std::clamp(off, -kRoundingRate, kRoundingRate) * smoothstep(1, 6, length(error));
  const double outward =
      std::abs(off) < kPullingAngle ? std::clamp(slack, 0.0, 25.0) + 0.2 * length(error) / share : slack - reach / 6;
  return {bodies.vel[load] + left_of(out) * round + out * outward - helm.vel, out};
}

Wish bring(const Bodies& bodies, const Helm& helm, const Rope& rope, Vec2 destination) {
  const BodyIndex load = rope.b.body;
  const double share = bodies.mass[helm.i] / (bodies.mass[helm.i] + bodies.mass[load]);
  const Vec2 offset = destination - bodies.pos[load];
  const bool berthing =
      length(offset) < kBerthingRange && length(mix(bodies.vel[load], helm.vel, share)) < kFastestBerthing;
  Wish wish = berthing ? berth(bodies, helm, rope, offset, share)
                       : haul(bodies, helm, load, destination - mix(bodies.pos[load], helm.pos, share), share);
  wish.switches.winch = rope.length > kLongestTowLine ? 1 : 0;
  return wish;
}

Wish tow(World& world, ShipId id, const Helm& helm, const Order& order) {
  const Ship& ship = world.ships[helm.i];
  const Rope* own = nullptr;
  const Rope* rival = nullptr;
  for (const TetherId line : tethers_on(world, order.target)) {
    const Tether& tether = world.tethers[line.slot];
    if (tether.a == id) own = &world.ropes[line.slot];
    if (tether.a != id && tether.b == order.target && attitude(world, helm.i, tether.a.slot) == Attitude::kHostile)
      rival = &world.ropes[line.slot];
  }
  if (own != nullptr) return bring(world.bodies, helm, *own, order.point);
  if (const OutfitDef* weapon = main_weapon(ship); rival != nullptr && weapon != nullptr)
    return cut_line(world, helm, *rival, weapon->weapon.speed);
  const OutfitDef* harpoon = first_outfit(ship, OutfitKind::kHarpoon);
  if (harpoon == nullptr) return hold(helm);

  // A line on anything else is a bite that went astray.
  if (!tethers_on(world, id).empty()) let_go(world, id);
  const Bodies& bodies = world.bodies;
  const BodyIndex load = order.target.slot;
  const Vec2 offset = bodies.pos[load] - helm.pos;
  Wish wish = close_on(world, helm, load, std::min(harpoon->harpoon.range / 3, 80.0));
  if (length(offset) - bodies.radius[load] < harpoon->harpoon.range * 0.7 &&
      distance(bodies.vel[load], helm.vel) < kBitingSpeed) {
    wish.face = offset;
    if (dot(unit(offset), helm.facing) > direction(to_radians(std::max(harpoon->harpoon.arc, 2.0))).x)
      fire_harpoon(world, id, order.target);
  }
  return wish;
}

Wish wish_for(World& world, ShipId id, const Helm& helm, const Order& order) {
  if (order.kind == OrderKind::kMove) return {helm.approach(order.point - helm.pos, 0) - helm.vel};
  if (!world.alive(order.target)) return hold(helm);
  switch (order.kind) {
    case OrderKind::kAttack:
      return attack(world, helm, order);
    case OrderKind::kFlee:
      return flee(world, helm, order.target.slot);
    case OrderKind::kFollow:
      return follow(world, helm, order);
    case OrderKind::kBoard:
      return go_aboard(world, id, helm, order.target);
    case OrderKind::kTow:
      return tow(world, id, helm, order);
    default:
      return hold(helm);
  }
}

/// Unless it is boarding or towing, this changes only the ship's own controls.
void steer(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  const Helm helm(world, id.slot);
  Wish wish = wish_for(world, id, helm, ship.order);
  const auto ticks_between_looks = static_cast<std::uint64_t>(std::max(world.tick_rate / kLooksPerSecond, 1));
  if ((world.tick + id.slot) % ticks_between_looks == 0) ship.obstacle = find_obstacle(world, helm);
  if (world.alive(ship.obstacle)) dodge(world, helm, ship.obstacle.slot, wish);
  ship.controls = controls_for(helm, wish, world.dt());
  apply_controls(world, id);
}

}  // namespace

void steer_ships(World& world, Workers& workers) {
  // Brought up to date here, because the threads may only read it.
  radar_of(world);
  world.deferred.assign(world.bodies.size(), 0);
  share_ships(world, workers, [&](ShipId id) {
    const Ship& ship = world.ships[id.slot];
    if (ship.order.kind == OrderKind::kNone || ship.disabled) return;
    if (ship.order.kind == OrderKind::kBoard || ship.order.kind == OrderKind::kTow) {
      world.deferred[id.slot] = 1;
    } else {
      steer(world, id);
    }
  });
  for (BodyIndex i = 0; i < world.deferred.size(); ++i) {
    if (world.deferred[i] != 0 && world.bodies.present[i] != 0) steer(world, world.ship_slots.id_at(i));
  }
}

}  // namespace towline
