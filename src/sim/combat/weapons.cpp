#include "sim/combat/weapons.hpp"

#include <utility>

#include "core/maths.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxShots = 500'000;

/// A beam that has run the battery flat waits for this many seconds' worth, so that it does not stutter.
constexpr double kBeamReserve = 0.4;

/// A gun's mount swings to the target only if that is within this many times its arc. Otherwise it fires straight.
constexpr double kArcCapture = 2;

/// One ship, as it fires.
struct Battery {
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

Vec2 fixed_aim(const Battery& battery, const Mount& mount) {
  const double arc = to_radians(mount.outfit->weapon.arc);
  if (!battery.has_target || arc == 0) return {1, 0};
  const Vec2 lead = battery.lead(mount);
  return lead.x >= direction(std::min(arc * kArcCapture, kPi)).x ? turned_toward({1, 0}, lead, arc) : Vec2{1, 0};
}

/// Fires each round at the moment within the tick that it falls due, so the rate does not depend on the tick's length.
void fire_rounds(Battery& battery, Mount& mount) {
  World& world = battery.world;
  const WeaponSpec& spec = mount.outfit->weapon;
  const double now = world.time();
  // The allowance keeps rounding from pulling a round that is due at the next tick into this one.
  const double last_moment = now + world.dt() * (1 - 1e-6);
  bool first = true;
  while (mount.ready_at < last_moment && battery.ship.energy >= spec.energy && has_ammunition(mount) &&
         world.shots.size() < kMaxShots) {
    const double moment = std::max(mount.ready_at, now);
    const double share = (moment - now) / world.dt();
    mount.ready_at = moment + spec.delay;
    mount.fired += spec.ammo > 0 ? 1 : 0;
    battery.ship.energy -= spec.energy;
    Vec2 way = rotate(mount.aim, battery.facing);
    if (spec.spread > 0) way = rotate(way, direction(to_radians(spec.spread) * world.random.between(-1, 1)));
    const Vec2 pos = battery.muzzle(mount, share);
    world.shots.add({mount.outfit, battery.shooter, world.bodies.vel[battery.slot()], way}, pos, share);
    if (std::exchange(first, false) && world.alive(world.player) &&
        distance(pos, world.bodies.pos[world.player.slot]) < kHearingRange)
      world.events.push_back(
          {.kind = EventKind::kFired, .ship = battery.shooter.ship, .pos = pos, .text = mount.outfit->id});
  }
}

/// A turret fires by itself at an enemy that is still fighting, and on the trigger at anything else.
void work_turret(Battery& battery, Mount& mount) {
  const World& world = battery.world;
  const WeaponSpec& spec = mount.outfit->weapon;
  const Vec2 wanted = battery.has_target ? battery.lead(mount) : Vec2{1, 0};
  mount.aim = turned_toward(mount.aim, wanted, to_radians(spec.turn) * world.dt());
  if (mount.aim != wanted) return;
  bool fire = battery.triggered(mount);
  if (battery.has_target) {
    const BodyIndex target = battery.shooter.target.slot;
    const bool in_range =
        distance(battery.muzzle(mount, 1), world.bodies.pos[target]) - world.bodies.radius[target] <= spec.range;
    const bool spared = battery.ship.order.spare && !spec.ion && world.ships[target].shield <= 0;
    const bool enemy = !world.ships[target].disabled && attitude(world, battery.slot(), target) == Attitude::kHostile;
    fire = in_range && !spared && (fire || enemy);
  }
  if (fire) fire_rounds(battery, mount);
}

void work_beam(Battery& battery, Mount& mount) {
  World& world = battery.world;
  const WeaponSpec& spec = mount.outfit->weapon;
  const double needed = spec.energy * (mount.beam > 0 ? world.dt() : std::max(kBeamReserve, world.dt()));
  mount.beam = 0;
  if (!battery.triggered(mount) || battery.ship.energy < needed) return;
  battery.ship.energy -= spec.energy * world.dt();
  mount.aim = fixed_aim(battery, mount);
  const Vec2 from = battery.muzzle(mount, 1);
  const ShotPath path{from, from + rotate(mount.aim, battery.facing) * spec.range};
  mount.beam = std::max(
      spec.range * strike(world, battery.shooter, *mount.outfit, spec.damage * world.dt(), path).value_or(1), 0.01);
}

}  // namespace

bool has_ammunition(const Mount& mount) {
  return mount.outfit->weapon.ammo == 0 || mount.fired < mount.outfit->weapon.ammo;
}

const OutfitDef* main_weapon(const Ship& ship) {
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
  for (const ShipId id : world.in_play()) {
    Ship& ship = world.ships[id.slot];
    const bool busy = ship.self_aiming ||
                      ((ship.controls.fire || ship.controls.secondary) &&
                       std::ranges::any_of(ship.mounts, [&](const Mount& mount) { return mount.ready_at < tick_end; }));
    if (ship.disabled || !busy) continue;
    const bool arriving = in_transit(world.bodies, id.slot);
    Battery battery{
        world, ship, {id, ship.side, ship.target}, direction(world.bodies.heading[id.slot]), world.alive(ship.target)};
    for (Mount& mount : ship.mounts) {
      const OutfitKind kind = mount.outfit->kind;
      if (arriving) {
        mount.beam = 0;
      } else if (kind == OutfitKind::kTurret) {
        work_turret(battery, mount);
      } else if (kind == OutfitKind::kBeam) {
        work_beam(battery, mount);
      } else if (is_weapon(kind) && battery.triggered(mount) && mount.ready_at < tick_end) {
        mount.aim = fixed_aim(battery, mount);
        fire_rounds(battery, mount);
      }
    }
  }
}

}  // namespace towline
