#include "sim/pilots/steering.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "sim/combat/boarding.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/flight/radar.hpp"
#include "sim/pilots/helm.hpp"
#include "sim/pilots/tugging.hpp"

namespace towline {
namespace {

/// Each pilot looks round for obstacles this many times a second, on a tick of its own.
constexpr int kLooksPerSecond = 10;

// A pilot fights from this share of its weapon's range, circling at this share of its top speed, and keeps the nose on
// the target out to this many ranges.
constexpr double kFightingRange = 0.6;
constexpr double kCirclingSpeed = 0.35;
constexpr double kAimingRange = 1.3;

bool has_ion_weapon(const Ship& ship) {
  return std::ranges::any_of(
      ship.mounts, [](const Mount& mount) { return is_weapon(mount.outfit->kind) && mount.outfit->weapon.ion; });
}

SteeringGoal attack(const World& world, const FlightState& helm, const Order& order) {
  const Ship& ship = world.ships[helm.i];
  const BodyIndex target = order.target.slot;
  const OutfitDef* weapon = main_weapon(ship);
  if (weapon == nullptr || (world.ships[target].disabled && !order.finish)) return close_on(world, helm, target, 200);

  const Bodies& bodies = world.bodies;
  const Vec2 offset = bodies.pos[target] - helm.pos;
  const double range = weapon->weapon.range;
  const double apart = length(offset);
  const double standoff = std::max(range * kFightingRange, helm.radius + bodies.radius[target] + 60);
  SteeringGoal wish{bodies.vel[target] + helm.approach(offset, standoff) - helm.vel};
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

SteeringGoal flee(const World& world, const FlightState& helm, BodyIndex from) {
  const Vec2 away = unit(helm.pos - world.bodies.pos[from]);
  SteeringGoal wish{away * (helm.top_speed * 1.5) - helm.vel};
  wish.switches.afterburner = dot(away, helm.facing) > 0.8;
  return wish;
}

SteeringGoal follow(const World& world, const FlightState& helm, const Order& order) {
  const Bodies& bodies = world.bodies;
  const BodyIndex leader = order.target.slot;
  const Vec2 ahead = direction(bodies.heading[leader]);
  const Vec2 offset = bodies.pos[leader] + rotate(order.point, ahead) - helm.pos;
  SteeringGoal wish{bodies.vel[leader] + helm.approach(offset, 0) - helm.vel};
  if (length(wish.change) < std::min(helm.reverse, helm.strafe) * 0.4) wish.face = ahead;
  return wish;
}

SteeringGoal go_aboard(World& world, ShipId id, const FlightState& helm, ShipId target) {
  const SteeringGoal wish = close_on(world, helm, target.slot, world.rules->combat.boarding_range / 2);
  if (boarding_refusal(world, id, target).empty()) board(world, id, target);
  return wish;
}

SteeringGoal wish_for(World& world, ShipId id, const FlightState& helm, const Order& order) {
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
      return tow_wish(world, id, helm, order);
    default:
      return hold(helm);
  }
}

/// Unless it is boarding or towing, this changes only the ship's own controls.
void steer(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  const FlightState helm(world, id.slot);
  SteeringGoal wish = wish_for(world, id, helm, ship.order);
  const auto ticks_between_looks = static_cast<std::uint64_t>(std::max(world.tick_rate / kLooksPerSecond, 1));
  if ((world.tick + id.slot) % ticks_between_looks == 0) ship.obstacle = find_obstacle(world, helm);
  if (world.alive(ship.obstacle)) dodge(world, helm, ship.obstacle.slot, wish);
  ship.controls = controls_for(helm, wish, world.dt());
  apply_controls(world, id);
}

/// In a large battle the ships do not fit in the processor's cache, so those that come next are sent for early.
void prefetch_after(const World& world, BodyIndex slot) {
  constexpr std::size_t kCacheLine = 64;
  if (slot + 4 >= world.ships.size()) return;
  const auto* record = reinterpret_cast<const char*>(&world.ships[slot + 4]);
  for (std::size_t offset = 0; offset < sizeof(Ship); offset += kCacheLine) __builtin_prefetch(record + offset);
  for (const Mount& mount : world.ships[slot + 2].mounts) __builtin_prefetch(&mount);
}

}  // namespace

void steer_ships(World& world, Workers& workers) {
  // Brought up to date here, because the threads may only read it.
  radar_of(world);
  world.deferred.assign(world.bodies.size(), 0);
  share_ships(world, workers, [&](ShipId id) {
    prefetch_after(world, id.slot);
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
