#include "sim/shots.hpp"

#include "core/maths.hpp"
#include "physics/sweep.hpp"
#include "sim/damage.hpp"
#include "sim/hits.hpp"

namespace towline {
namespace {

struct LineHit {
  std::uint32_t line = 0;
  double time = 2;
};

/// Fire passes through friends, unless it was meant for one.
bool can_hit(const World& world, const Shooter& shooter, BodyIndex i) {
  const ShipId id = world.ship_slots.id_at(i);
  if (id == shooter.ship) return false;
  if (id == shooter.target) return true;
  const bool known = world.alive(shooter.ship);
  return (known ? attitude(world, shooter.ship.slot, i) : side_attitude(world, shooter.side, world.ships[i].side)) !=
         Attitude::kFriendly;
}

/// When a path crosses a link, as a share of the path. The link is taken to move as a whole, by `moved` over the tick.
std::optional<double> crossing(const Stroke& path, Vec2 one, Vec2 other, Vec2 moved) {
  const Vec2 from = path.from + moved * (1 - path.start);
  const Vec2 travel = path.to + moved * (1 - path.end) - from;
  const double divisor = cross(travel, other - one);
  if (divisor == 0) return std::nullopt;
  const double time = cross(one - from, other - one) / divisor;
  const double along = cross(one - from, travel) / divisor;
  return time >= 0 && time <= 1 && along >= 0 && along <= 1 ? std::optional(time) : std::nullopt;
}

LineHit sweep_lines(const World& world, const Shooter& shooter, const Stroke& path) {
  LineHit first;
  if (world.tether_slots.used() == 0) return first;
  world.line_grid.query(swept_box(path.from, path.to, 0), [&](std::uint32_t line) {
    const Rope& rope = world.ropes[line];
    if (!rope.intact || !can_hit(world, shooter, rope.a.body)) return;
    Vec2 one = anchor_pos(world.bodies, rope.a);
    for (std::size_t i = 0; i <= rope.nodes.size(); ++i) {
      const RopeNode& node = rope.nodes[std::min(i, rope.nodes.size() - 1)];
      const Vec2 other = i < rope.nodes.size() ? node.pos : anchor_pos(world.bodies, rope.b);
      const std::optional<double> time = crossing(path, one, other, node.pos - node.last_pos);
      if (time && (*time < first.time || (*time == first.time && line < first.line))) first = {line, *time};
      one = other;
    }
  });
  return first;
}

void steer_missile(const World& world, Shot& missile) {
  if (!world.alive(missile.shooter.target)) return;
  const WeaponSpec& spec = missile.outfit->weapon;
  const Vec2 wanted = lead_direction(world, missile.pos, missile.drift, spec.speed, missile.shooter.target.slot);
  missile.way = turned_toward(missile.way, wanted, to_radians(spec.turn) * world.dt());
}

/// A missile goes to the one ship that it is after, so no ship has to look for missiles. Returns whether it was
/// stopped.
bool meet_point_defence(World& world, Shot& missile) {
  const ShipId id = missile.shooter.target;
  if (!world.alive(id) || world.ships[id.slot].disabled) return false;
  Ship& ship = world.ships[id.slot];
  for (Mount& mount : ship.mounts) {
    const WeaponSpec& spec = mount.outfit->weapon;
    if (mount.outfit->kind != OutfitKind::kPointDefence) continue;
    const Vec2 muzzle = hull_point(world, id, mount.at);
    if (distance(muzzle, missile.pos) > spec.range) continue;
    while (mount.ready_at < world.time() + world.dt() && ship.energy >= spec.energy) {
      mount.ready_at = std::max(mount.ready_at, world.time()) + spec.delay;
      mount.aim = unrotate(unit(missile.pos - muzzle), direction(world.bodies.heading[id.slot]));
      ship.energy -= spec.energy;
      missile.damage += spec.damage;
      world.events.push_back({.kind = EventKind::kZap,
                              .ship = id,
                              .pos = muzzle,
                              .vel = world.bodies.vel[id.slot],
                              .reach = missile.pos - muzzle,
                              .colour = spec.colour});
      if (missile.damage >= missile.outfit->weapon.armour) return true;
    }
  }
  return false;
}

/// Returns whether it is still in flight.
bool fly_shot(World& world, Shot& shot) {
  const WeaponSpec& spec = shot.outfit->weapon;
  const bool is_missile = shot.outfit->kind == OutfitKind::kMissile;
  if (is_missile) steer_missile(world, shot);
  const double time = std::min(world.dt() * (1 - shot.start), shot.time_left);
  const Stroke path{shot.pos, shot.pos + (shot.drift + shot.way * spec.speed) * time, shot.start,
                    shot.start + time / world.dt()};
  const bool stopped = is_missile && meet_point_defence(world, shot);
  const std::optional<double> hit = stopped ? 0 : strike(world, shot.shooter, *shot.outfit, spec.damage, path);
  shot.last_pos = shot.pos;
  shot.pos = mix(path.from, path.to, hit.value_or(1));
  shot.start = 0;
  shot.time_left -= time;
  if (hit && is_missile)
    world.events.push_back({.kind = EventKind::kBlast, .pos = shot.pos, .size = stopped ? 7.0 : 15.0});
  return !hit && shot.time_left > 0;
}

}  // namespace

std::optional<double> strike(World& world, const Shooter& shooter, const OutfitDef& outfit, double damage,
                             const Stroke& path) {
  const std::optional<Hit> hull = sweep_hulls(world, path.from, path.to, path.start, path.end,
                                              [&](BodyIndex i) { return can_hit(world, shooter, i); });
  const WeaponSpec& spec = outfit.weapon;
  const LineHit line = spec.ion ? LineHit{} : sweep_lines(world, shooter, path);
  Event event{.kind = EventKind::kHit, .other = shooter.ship, .size = damage, .colour = spec.colour};
  if (!outfit.on.empty()) event.text = outfit.id;
  std::optional<double> time;
  if (hull && hull->time <= line.time) {
    time = hull->time;
    event.ship = hull->ship;
    event.pos = hull_point(world, hull->ship, hull->at);
    event.vel = world.bodies.vel[hull->ship.slot];
    if (world.ships[hull->ship.slot].shield > 0) event.kind = EventKind::kShieldHit;
    take_damage(world, hull->ship, {damage, spec.ion, shooter.ship, hull->ship == shooter.target});
  } else if (line.time <= 1) {
    time = line.time;
    event.pos = mix(path.from, path.to, line.time);
    Tether& tether = world.tethers[line.line];
    event.vel = world.bodies.vel[tether.a.slot];
    tether.toughness -= damage;
    if (tether.toughness <= 0) world.ropes[line.line].intact = false;
    take_offence(world, tether.a, shooter.ship, damage, tether.b == shooter.target);
  }
  // A beam strikes every tick, and needs to say so only now and then.
  constexpr std::uint64_t kBeamEventTicks = 6;
  if (time && (outfit.kind != OutfitKind::kBeam || world.tick % kBeamEventTicks == 0)) world.events.push_back(event);
  return time;
}

void index_lines(World& world) {
  world.line_grid.clear();
  for (const TetherId id : world.tether_slots) {
    if (!world.alive(world.tethers[id.slot].a)) continue;
    const Rope& rope = world.ropes[id.slot];
    Box box = swept_box(anchor_pos(world.bodies, rope.a), anchor_pos(world.bodies, rope.b), 0);
    for (const RopeNode& node : rope.nodes) box = box.joined(swept_box(node.last_pos, node.pos, node.rest));
    world.line_grid.add(id.slot, box);
  }
  world.line_grid.build();
}

void fly_shots(World& world) {
  std::size_t kept = 0;
  for (Shot& shot : world.shots) {
    if (!fly_shot(world, shot)) continue;
    if (Shot& place = world.shots[kept++]; &place != &shot) place = std::move(shot);
  }
  world.shots.resize(kept);
}

Vec2 lead_direction(const World& world, Vec2 pos, Vec2 vel, double speed, BodyIndex target) {
  const Vec2 offset = world.bodies.pos[target] - pos;
  const Vec2 relative = world.bodies.vel[target] - vel;
  return unit(offset + relative * intercept_time(offset, relative, speed).value_or(0));
}

Vec2 turned_toward(Vec2 from, Vec2 to, double angle) {
  if (angle >= kPi) return to;
  const Vec2 most = direction(angle);
  return dot(from, to) >= most.x ? to : unit(rotate(from, {most.x, cross(from, to) >= 0 ? most.y : -most.y}));
}

}  // namespace towline
