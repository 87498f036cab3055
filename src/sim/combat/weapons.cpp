#include "sim/combat/weapons.hpp"

#include <algorithm>
#include <utility>

#include "core/assert.hpp"
#include "core/maths.hpp"
#include "sim/combat/shots.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/aiming.hpp"
#include "sim/flight/difficulty.hpp"
#include "sim/flight/hits.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/faction.hpp"
#include "sim/state/limits.hpp"
#include "sim/state/shots.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxShots = 500'000;

/// A beam that has run the battery flat waits for this many seconds' worth, so that it does not stutter.
constexpr double kBeamReserve = 0.4;

/// A gun's mount swings to the target only if that is within this many times its arc. Otherwise it fires straight.
constexpr double kArcCapture = 2;

/// What a ship's weapons share as they fire in one tick.
struct FiringShip {
  World& world;
  Ship& ship;
  Shooter shooter;
  Vec2 facing;
  bool has_target;

  [[nodiscard]] BodyIndex slot() const { return shooter.ship.slot; }

  /// Where the muzzle is once `share` of the tick has passed.
  [[nodiscard]] Vec2 muzzle(const Mount& mount, double share) const {
    const Bodies& bodies = world.bodies;
    return mix(bodies.last_pos[slot()], bodies.pos[slot()], share) + rotate(mount.at * bodies.radius[slot()], facing);
  }

  /// In the ship's frame, the way to fire so as to hit the target.
  [[nodiscard]] Vec2 lead(const Mount& mount) const {
    const Bodies& bodies = world.bodies;
    const BodyIndex target = shooter.target.slot;
    // A round leaves part-way through the tick, when the target had not yet got to where it is now.
    const double share =
        mount.outfit->kind == OutfitKind::kBeam ? 1 : clamp01((mount.ready_at - world.time()) / world.dt());
    const Vec2 from = muzzle(mount, share) + (bodies.pos[target] - bodies.last_pos[target]) * (1 - share);
    return unrotate(lead_direction(world, from, bodies.vel[slot()], mount.outfit->weapon.speed, target), facing);
  }

  [[nodiscard]] bool triggered(const Mount& mount) const {
    return mount.outfit->weapon.secondary ? ship.controls.secondary : ship.controls.fire;
  }
};

Vec2 fixed_aim(const FiringShip& firing, const Mount& mount) {
  const double arc = to_radians(aiming_arc(firing.world, firing.slot(), mount.outfit->weapon.arc));
  if (!firing.has_target || arc == 0) return {1, 0};
  const Vec2 lead = firing.lead(mount);
  return lead.x >= direction(std::min(arc * kArcCapture, kPi)).x ? turned_toward({1, 0}, lead, arc) : Vec2{1, 0};
}

/// Fires each round at the moment within the tick that it falls due, so the rate does not depend on the tick's length.
void fire_rounds(FiringShip& firing, Mount& mount) {
  World& world = firing.world;
  const WeaponSpec& spec = mount.outfit->weapon;
  const double now = world.time();
  // The allowance keeps rounding from pulling a round that is due at the next tick into this one.
  const double last_moment = now + world.dt() * (1 - 1e-6);
  bool first = true;
  while (mount.ready_at < last_moment && firing.ship.energy >= spec.energy && has_ammunition(mount)) {
    if (world.shots.size() >= kMaxShots)
      return note_limit(world, {"shots in flight", kMaxShots, "weapons hold their fire"});
    const double moment = std::max(mount.ready_at, now);
    const double share = (moment - now) / world.dt();
    mount.ready_at = moment + spec.delay;
    mount.fired += spec.ammo > 0 ? 1 : 0;
    firing.ship.energy -= spec.energy;
    Vec2 way = rotate(mount.aim, firing.facing);
    if (spec.spread > 0) way = rotate(way, direction(to_radians(spec.spread) * world.random.between(-1, 1)));
    const Vec2 pos = firing.muzzle(mount, share);
    add_shot(world.shots, {mount.outfit, firing.shooter, world.bodies.vel[firing.slot()], way}, pos, share);
    if (first && firing.ship.scripted)
      world.events.emplace_back(ScriptedShipFired{firing.shooter.ship, pos, mount.outfit});
    if (std::exchange(first, false) && world.alive(world.player) &&
        distance(pos, world.bodies.pos[world.player.slot]) < kHearingRange)
      world.events.emplace_back(WeaponFired{firing.shooter.ship, pos, mount.outfit});
  }
}

/// A turret fires by itself at an enemy that is still fighting, and on the trigger at anything else.
void work_turret(FiringShip& firing, Mount& mount) {
  const World& world = firing.world;
  const WeaponSpec& spec = mount.outfit->weapon;
  const Vec2 wanted = firing.has_target ? firing.lead(mount) : Vec2{1, 0};
  mount.aim = turned_toward(mount.aim, wanted, to_radians(spec.turn) * world.dt());
  if (mount.aim != wanted) return;
  bool fire = firing.triggered(mount);
  if (firing.has_target) {
    const BodyIndex target = firing.shooter.target.slot;
    const bool in_range =
        distance(firing.muzzle(mount, 1), world.bodies.pos[target]) - bound_of(world.bodies, target) <= spec.range;
    const bool spared = firing.ship.order.spare && !spec.ion && world.ships[target].shield <= 0;
    const bool enemy = !world.ships[target].disabled && attitude(world, firing.slot(), target) == Attitude::kHostile;
    fire = in_range && !spared && (fire || enemy);
  }
  if (fire) fire_rounds(firing, mount);
}

void work_beam(FiringShip& firing, Mount& mount) {
  World& world = firing.world;
  const WeaponSpec& spec = mount.outfit->weapon;
  const double needed = spec.energy * (mount.beam > 0 ? world.dt() : std::max(kBeamReserve, world.dt()));
  const bool was_lit = std::exchange(mount.beam, 0) > 0;
  if (!firing.triggered(mount) || firing.ship.energy < needed) return;
  firing.ship.energy -= spec.energy * world.dt();
  mount.aim = fixed_aim(firing, mount);
  const Vec2 from = firing.muzzle(mount, 1);
  if (!was_lit && firing.ship.scripted)
    world.events.emplace_back(ScriptedShipFired{firing.shooter.ship, from, mount.outfit});
  const ShotPath path{from, from + rotate(mount.aim, firing.facing) * spec.range};
  const auto index = static_cast<std::uint32_t>(&mount - firing.ship.mounts.data());
  const std::optional<double> hit = strike(world, firing.shooter, mount.outfit, spec.damage * world.dt(), path, index);
  mount.beam = std::max(spec.range * hit.value_or(1), 0.01);
}

double next_reload(const Ship& ship) {
  double next = HUGE_VAL;
  for (const Mount& mount : ship.mounts) next = is_weapon(mount.outfit->kind) ? std::min(next, mount.ready_at) : next;
  return std::max(next, 0.0);
}

}  // namespace

bool has_ammunition(const Mount& mount) {
  return mount.outfit->weapon.ammo == 0 || mount.fired < mount.outfit->weapon.ammo;
}

const OutfitDef* main_weapon(const Ship& ship) {
  TOWLINE_ASSERT(ship.only_weapon == nullptr || ship.only_weapon == only_weapon_in(ship.mounts));
  if (ship.only_weapon != nullptr) return ship.only_weapon;
  const OutfitDef* any = nullptr;
  for (const Mount& mount : ship.mounts) {
    const OutfitDef& outfit = *mount.outfit;
    if (!is_weapon(outfit.kind) || !has_ammunition(mount)) continue;
    if (!outfit.weapon.secondary && outfit.kind != OutfitKind::kTurret) return &outfit;
    if (any == nullptr || (any->weapon.secondary && !outfit.weapon.secondary)) any = &outfit;
  }
  return any;
}

void fire_weapons(World& world) {
  const double tick_end = world.time() + world.dt();
  const auto is_busy = [&](const Ship& ship) {
    return ship.self_aiming || (ship.reloaded_at < tick_end && (ship.controls.fire || ship.controls.secondary));
  };
  for_each_powered(world, 0, world.bodies.size(), [&](ShipId id) {
    if (const std::size_t next = id.slot + kShipsFetchedAhead; next < world.ships.size() && is_busy(world.ships[next]))
      prefetch_mounts(world.ships[next]);
    Ship& ship = world.ships[id.slot];
    TOWLINE_ASSERT(ship.reloaded_at <= next_reload(ship));
    if (!is_busy(ship)) return;
    const bool arriving = in_transit(world.bodies, id.slot);
    FiringShip firing{
        world, ship, {id, ship.side, ship.target}, direction(world.bodies.heading[id.slot]), world.alive(ship.target)};
    for (Mount& mount : ship.mounts) {
      const OutfitKind kind = mount.outfit->kind;
      if (arriving) {
        mount.beam = 0;
      } else if (kind == OutfitKind::kTurret) {
        work_turret(firing, mount);
      } else if (kind == OutfitKind::kBeam) {
        work_beam(firing, mount);
      } else if (is_weapon(kind) && firing.triggered(mount) && mount.ready_at < tick_end) {
        mount.aim = fixed_aim(firing, mount);
        fire_rounds(firing, mount);
      }
    }
    ship.reloaded_at = next_reload(ship);
  });
}

}  // namespace towline
