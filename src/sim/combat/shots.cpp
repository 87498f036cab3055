#include "sim/combat/shots.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "core/maths.hpp"
#include "physics/collision/sweep.hpp"
#include "physics/integrate/simd.hpp"
#include "physics/rope/path.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/seams.hpp"
#include "sim/combat/volleys.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/aiming.hpp"
#include "sim/flight/hits.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/faction.hpp"
#include "sim/state/shots.hpp"
#include "sim/state/tether.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr std::uint32_t kShotsInChunk = 2048;
constexpr std::uint32_t kShotsFetchedAhead = 32;

/// A beam strikes in every tick, but has an event only once in this many.
constexpr std::uint64_t kBeamEventTicks = 6;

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
std::optional<double> crossing(const ShotPath& path, Vec2 one, Vec2 other, Vec2 moved) {
  const Vec2 from = path.from + moved * (1 - path.start);
  const Vec2 travel = path.to + moved * (1 - path.end) - from;
  const double divisor = cross(travel, other - one);
  if (divisor == 0) return std::nullopt;
  const double time = cross(one - from, other - one) / divisor;
  const double along = cross(one - from, travel) / divisor;
  return time >= 0 && time <= 1 && along >= 0 && along <= 1 ? std::optional(time) : std::nullopt;
}

/// Calls `visit(from, to, moved)` for each straight piece of a line. Nodes would cut the corners of a line that is bent
/// round something, so such a line is taken to lie along its path. What lies on a hull is hit with the hull.
template <class Visit>
void for_each_link(const Bodies& bodies, const Rope& rope, Visit visit) {
  const Vec2 a = anchor_pos(bodies, rope.a);
  const Vec2 b = anchor_pos(bodies, rope.b);
  if (rope.wraps.empty()) {
    Vec2 one = a;
    for (const RopeNode& node : rope.nodes) visit(std::exchange(one, node.pos), node.pos, node.pos - node.last_pos);
    return visit(one, b, rope.nodes.back().pos - rope.nodes.back().last_pos);
  }
  const auto moved = [&](std::size_t k) {
    const BodyIndex i = k == 0 ? rope.a.body : (k > rope.wraps.size() ? rope.b.body : rope.wraps[k - 1].body);
    return bodies.pos[i] - bodies.last_pos[i];
  };
  for (std::size_t k = 0; k <= rope.wraps.size(); ++k) {
    const Span span = span_of(a, rope.wraps, b, k);
    visit(span.from, span.to, mix(moved(k), moved(k + 1), 0.5));
  }
}

LineHit sweep_lines(const World& world, const Shooter& shooter, const ShotPath& path) {
  LineHit first;
  if (world.tether_slots.used() == 0) return first;
  world.line_grid.query(swept_box(path.from, path.to, 0), [&](std::uint32_t line) {
    const Rope& rope = world.ropes[line];
    if (!rope.intact || !can_hit(world, shooter, rope.a.body)) return;
    for_each_link(world.bodies, rope, [&](Vec2 one, Vec2 other, Vec2 moved) {
      const std::optional<double> time = crossing(path, one, other, moved);
      if (time && (*time < first.time || (*time == first.time && line < first.line))) first = {line, *time};
    });
  });
  return first;
}

Vec2 velocity_of(const Projectile& projectile) {
  return projectile.drift + projectile.way * projectile.outfit->weapon.speed;
}

void steer_missile(World& world, std::uint32_t i) {
  Projectile& missile = world.shots.projectiles[i];
  if (!world.alive(missile.shooter.target)) return;
  const WeaponSpec& spec = missile.outfit->weapon;
  Tracks& tracks = world.shots.tracks;
  const Vec2 wanted = lead_direction(world, tracks.pos[i], missile.drift, spec.speed, missile.shooter.target.slot);
  missile.way = turned_toward(missile.way, wanted, to_radians(spec.turn) * world.dt());
  tracks.vel.set(i, velocity_of(missile));
}

/// A missile goes to the one ship that it is after, so no ship has to look for missiles. Returns whether it was
/// stopped.
bool meet_point_defence(World& world, Projectile& missile, Vec2 pos) {
  const ShipId id = missile.shooter.target;
  if (!world.alive(id) || world.ships[id.slot].disabled) return false;
  Ship& ship = world.ships[id.slot];
  for (Mount& mount : ship.mounts) {
    const WeaponSpec& spec = mount.outfit->weapon;
    if (mount.outfit->kind != OutfitKind::kPointDefence) continue;
    const Vec2 muzzle = hull_point(world, id, mount.at);
    if (distance(muzzle, pos) > spec.range) continue;
    while (mount.ready_at < world.time() + world.dt() && ship.energy >= spec.energy) {
      mount.ready_at = std::max(mount.ready_at, world.time()) + spec.delay;
      mount.aim = unrotate(unit(pos - muzzle), direction(world.bodies.heading[id.slot]));
      ship.energy -= spec.energy;
      missile.damage += spec.damage;
      world.events.emplace_back(PointDefenceFired{id, muzzle, world.bodies.vel[id.slot], pos - muzzle, spec.colour});
      if (missile.damage >= missile.outfit->weapon.armour) return true;
    }
  }
  return false;
}

ShotPath path_of(const Tracks& tracks, std::uint32_t i) {
  return {tracks.last_pos[i], tracks.pos[i], tracks.start[i], tracks.end[i]};
}

/// Moves the shots from `begin` to `end`. It changes no others, so threads may share the work.
void move_shots(World& world, std::uint32_t begin, std::uint32_t end) {
  Shots& shots = world.shots;
  const auto for_each_missile = [&](auto visit) {
    const auto last = shots.homing.begin() + end;
    for (auto at = shots.homing.begin() + begin; (at = std::find_if(at, last, std::identity())) != last; ++at)
      visit(static_cast<std::uint32_t>(at - shots.homing.begin()));
  };
  for_each_missile([&](std::uint32_t i) { steer_missile(world, i); });
  advance_tracks(shots.tracks, begin, end, world.dt());
  mark_close(shots, begin, end, {world.bodies, world.hull_grid, world.line_grid});
  // Point defence may meet a missile anywhere.
  for_each_missile([&](std::uint32_t i) { shots.close[i] = kCloseToSeveral; });
}

void land_shot(World& world, std::uint32_t i) {
  Projectile& projectile = world.shots.projectiles[i];
  // Most often a shot is only leaving its own ship, or passing through a friend.
  if (const BodyIndex hull = world.shots.close[i]; hull != kCloseToSeveral && !can_hit(world, projectile.shooter, hull))
    return;
  const ShotPath path = path_of(world.shots.tracks, i);
  const bool is_missile = world.shots.homing[i] != 0;
  const bool stopped = is_missile && meet_point_defence(world, projectile, path.from);
  const std::optional<double> hit =
      stopped ? 0 : strike(world, projectile.shooter, projectile.outfit, projectile.outfit->weapon.damage, path);
  if (!hit) return;
  world.shots.tracks.time_left[i] = 0;
  if (is_missile) world.events.emplace_back(MissileExploded{mix(path.from, path.to, *hit), stopped ? 7.0 : 15.0});
}

/// Turns the hits of each beam on each ship into one event, when that is due. It is due early if either ship is about
/// to be destroyed, so that its handlers hear of all the damage first.
void report_beam_hits(World& world) {
  const auto is_ending = [&](ShipId id) { return !world.alive(id) || world.ships[id.slot].armour <= 0; };
  const auto can_wait = [&](const BeamHit& hit) {
    return world.tick % kBeamEventTicks != 0 && !is_ending(hit.ship) && !is_ending(hit.by);
  };
  const auto beam_and_victim = [](const BeamHit& hit) { return std::tuple(hit.by, hit.mount, hit.ship); };
  std::vector<BeamHit>& hits = world.beam_hits;
  if (std::ranges::all_of(hits, can_wait)) return;
  const auto due = std::ranges::stable_partition(hits, can_wait);
  std::ranges::stable_sort(due, {}, beam_and_victim);
  double damage = 0;
  for (auto hit = due.begin(); hit != due.end(); ++hit) {
    damage += hit->damage;
    if (hit + 1 != due.end() && beam_and_victim(hit[1]) == beam_and_victim(*hit)) continue;
    world.events.emplace_back(
        ShipHit{hit->ship, hit->by, hit->pos, hit->vel, std::exchange(damage, 0), hit->on_shield, hit->weapon});
  }
  hits.erase(due.begin(), due.end());
}

}  // namespace

std::optional<double> strike(World& world, const Shooter& shooter, const std::shared_ptr<const OutfitDef>& outfit,
                             double damage, const ShotPath& path, std::uint32_t mount) {
  const std::optional<Hit> hull = sweep_hulls(world, path, [&](BodyIndex i) { return can_hit(world, shooter, i); });
  const WeaponSpec& spec = outfit->weapon;
  const LineHit line = spec.ion ? LineHit{} : sweep_lines(world, shooter, path);
  const bool is_beam = outfit->kind == OutfitKind::kBeam;
  if (hull && hull->time <= line.time) {
    const ShipId id = hull->ship;
    const bool on_shield = world.ships[id.slot].shield > 0;
    take_damage(world, id, {damage, spec.ion, shooter.ship, id == shooter.target});
    if (!spec.ion) damage_seam_near(world, id, hull->at * world.bodies.radius[id.slot], damage);
    const Vec2 pos = hull_point(world, id, hull->at);
    const Vec2 vel = world.bodies.vel[id.slot];
    if (is_beam) {
      world.beam_hits.push_back({shooter.ship, mount, id, outfit, pos, vel, damage, on_shield});
    } else {
      world.events.emplace_back(ShipHit{id, shooter.ship, pos, vel, damage, on_shield, outfit});
    }
    return hull->time;
  }
  if (line.time > 1) return std::nullopt;
  Tether& tether = world.tethers[line.line];
  tether.toughness -= damage;
  if (tether.toughness <= 0) world.ropes[line.line].intact = false;
  note_attack(world, tether.a, shooter.ship, damage, tether.b == shooter.target);
  if (!is_beam || world.tick % kBeamEventTicks == 0)
    world.events.emplace_back(
        LineShot{shooter.ship, mix(path.from, path.to, line.time), world.bodies.vel[tether.a.slot], spec.colour});
  return line.time;
}

void index_lines(World& world) {
  world.line_grid.clear();
  for (const TetherId id : world.tether_slots) {
    if (!world.alive(world.tethers[id.slot].a)) continue;
    const Rope& rope = world.ropes[id.slot];
    Box box = swept_box(anchor_pos(world.bodies, rope.a), anchor_pos(world.bodies, rope.b), 0);
    for (const RopeNode& node : rope.nodes) box = box.joined(swept_box(node.last_pos, node.pos, node.rest));
    for (const Wrap& wrap : rope.wraps) box = box.joined(swept_box(wrap.last_pos, wrap.pos, wrap.radius));
    world.line_grid.add(id.slot, box);
  }
  world.line_grid.build();
}

void add_shot(Shots& shots, Projectile projectile, Vec2 pos, double start) {
  const std::uint32_t i = shots.size();
  Tracks& tracks = shots.tracks;
  const auto grow = [](const char* /*name*/, auto& column) { column.emplace_back(); };
  fields(shots, grow);
  tracks.pos.set(i, pos);
  tracks.last_pos.set(i, pos);
  tracks.vel.set(i, velocity_of(projectile));
  tracks.time_left[i] = projectile.outfit->weapon.range / projectile.outfit->weapon.speed;
  tracks.start[i] = start;
  shots.homing[i] = projectile.outfit->kind == OutfitKind::kMissile ? 1 : 0;
  shots.projectiles[i] = std::move(projectile);
}

void remove_spent_shots(Shots& shots) {
  for (std::uint32_t i = shots.size(); i-- > 0;) {
    if (shots.tracks.time_left[i] > 0) continue;
    const auto drop = [i](const char* /*name*/, auto& column) {
      std::swap(column[i], column.back());
      column.pop_back();
    };
    fields(shots, drop);
  }
}

void fly_shots(World& world, Workers& workers) {
  Shots& shots = world.shots;
  shots.close.resize(shots.size());
  if (shots.size() > 0) hulls_of(world);
  workers.share(shots.size(), kShotsInChunk,
                [&](std::uint32_t begin, std::uint32_t end) { move_shots(world, begin, end); });
  for (std::uint32_t i = 0; i < shots.size(); ++i) {
    if (const std::uint32_t soon = i + kShotsFetchedAhead; soon < shots.size() && shots.close[soon] != kCloseToNothing)
      __builtin_prefetch(&shots.projectiles[soon]);
    if (shots.close[i] != kCloseToNothing) land_shot(world, i);
  }
  remove_spent_shots(shots);
  std::ranges::fill(shots.tracks.start, 0);
  report_beam_hits(world);
}

}  // namespace towline
