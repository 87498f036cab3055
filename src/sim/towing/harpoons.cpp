#include "sim/towing/harpoons.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "core/maths.hpp"
#include "physics/rope/rope.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/aiming.hpp"
#include "sim/flight/difficulty.hpp"
#include "sim/flight/hits.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

/// A new line has this much to spare, in metres, so that the bite itself is no snatch.
constexpr double kSpareLine = 6;

/// A harpoon is drawn this many metres into the hull, since a shape may stand a little proud of its sprite. On a small
/// hull it goes no deeper than a share of the radius.
constexpr double kBiteDepth = 2.5;
constexpr double kDeepestBite = 0.08;

/// A line is anchored this many metres outside the surface, so that it can wind onto its load.
constexpr double kAnchorStandOff = 0.02;

bool is_own_harpoon(const World& world, const Harpoon& harpoon, ShipId ship, bool second) {
  const Ship& owner = world.ships[harpoon.owner.slot];
  return harpoon.owner == ship && is_second_line(owner, owner.mounts[harpoon.mount]) == second;
}

/// The unit vector to fire along: to meet the target, as far as the arc allows.
Vec2 aim_at(const World& world, BodyIndex i, ShipId target, const HarpoonSpec& spec) {
  const Bodies& bodies = world.bodies;
  const Vec2 facing = direction(bodies.heading[i]);
  if (!world.visible(target)) return facing;
  // The lead is worked out for the target's centre, so the shooter is shifted by as much as the mark is from that.
  const Vec2 from = bodies.pos[i] + (bodies.pos[target.slot] - harpoon_mark(bodies, target.slot, bodies.pos[i]));
  return turned_toward(facing, lead_direction(world, from, bodies.vel[i], spec.speed, target.slot),
                       to_radians(aiming_arc(world, i, spec.arc)));
}

RopeEnd end_for(const Bodies& bodies, const Hit& hit) {
  const BodyIndex load = hit.ship.slot;
  // A ship under power holds its heading, so the line pulls through its centre.
  if (bodies.free_spin[load] == 0) return {load};
  const SurfacePoint surface = surface_near(bodies, load, hit.at * bodies.radius[load]);
  return {load, surface.at + surface.normal * kAnchorStandOff};
}

void bite(World& world, const Harpoon& harpoon, const Hit& hit) {
  const Ship& owner = world.ships[harpoon.owner.slot];
  const HarpoonSpec& spec = owner.mounts[harpoon.mount].outfit->harpoon;
  const Bodies& bodies = world.bodies;
  const BodyIndex load = hit.ship.slot;
  const double radius = bodies.radius[load];
  const SurfacePoint surface = surface_near(bodies, load, hit.at * radius);
  const Vec2 at = surface.at / radius - surface.normal * std::min(kBiteDepth / radius, kDeepestBite);
  const RopeEnd far = end_for(bodies, hit);
  const double span = distance(bodies.pos[harpoon.owner.slot], anchor_pos(bodies, far)) + kSpareLine;
  const RopeMaterial material{spec.line_mass, spec.stiffness, spec.damping, spec.max_stretch, spec.strength};
  const TetherId line = add_tether(
      world, {harpoon.owner, hit.ship, tow_point(owner, harpoon.mount), at, harpoon.mount, 0, spec.toughness},
      make_rope(bodies, {harpoon.owner.slot}, far, material, span, default_node_count(span)));
  world.events.emplace_back(
      HarpoonBit{harpoon.owner, hit.ship, line, hull_point(world, hit.ship, hit.at), bodies.vel[load]});
}

/// Moves one harpoon through the tick. Returns whether it is still in flight.
bool fly_harpoon(World& world, Harpoon& harpoon) {
  const BodyIndex owner = harpoon.owner.slot;
  const bool second = is_second_line(world.ships[owner], world.ships[owner].mounts[harpoon.mount]);
  const double time = std::min(world.dt(), harpoon.time_left);
  harpoon.last_pos = harpoon.pos;
  harpoon.pos += harpoon.vel * time;
  harpoon.time_left -= time;
  const std::optional<Hit> hit = sweep_hulls(
      world, {harpoon.last_pos, harpoon.pos, 0, time / world.dt()},
      [&](BodyIndex i) { return can_bite(world, harpoon.owner, world.ship_slots.id_at(i), harpoon.target, second); });
  const auto in_reach = [&](Vec2 pos) { return distance(pos, world.bodies.pos[owner]) <= kMaxRopeLength - kSpareLine; };
  if (hit && in_reach(anchor_pos(world.bodies, end_for(world.bodies, *hit))) &&
      tether_refusal(world, harpoon.owner, hit->ship).empty()) {
    bite(world, harpoon, *hit);
    return false;
  }
  if (hit) note_line_limits(world, harpoon.owner, hit->ship);
  if (!hit && harpoon.time_left > 0 && in_reach(harpoon.pos)) return true;

  const Vec2 from = hull_point(world, harpoon.owner, tow_point(world.ships[owner], harpoon.mount));
  world.events.emplace_back(HarpoonMissed{harpoon.owner, from, world.bodies.vel[owner], harpoon.pos - from});
  reload_harpoon(world, harpoon.owner, harpoon.mount);
  return false;
}

}  // namespace

bool is_second_line(const Ship& ship, const Mount& mount) {
  return mount.outfit->harpoon.second && std::ranges::any_of(ship.mounts, [](const Mount& other) {
           return other.outfit->kind == OutfitKind::kHarpoon && !other.outfit->harpoon.second;
         });
}

bool is_second_line(const World& world, const Tether& tether) {
  const Ship& ship = world.ships[tether.a.slot];
  return tether.harpoon && is_second_line(ship, ship.mounts[*tether.harpoon]);
}

const Mount* free_harpoon(const Ship& ship, bool second) {
  const Mount* best = nullptr;
  for (const Mount& mount : ship.mounts) {
    const bool free =
        mount.outfit->kind == OutfitKind::kHarpoon && !mount.busy && is_second_line(ship, mount) == second;
    if (free && (best == nullptr || mount.ready_at < best->ready_at)) best = &mount;
  }
  return best;
}

bool is_tied(const World& world, ShipId ship, ShipId other) {
  return std::ranges::any_of(world.tethers,
                             [&](const Tether& tether) { return tether.a == ship && tether.b == other; });
}

bool can_bite(const World& world, ShipId ship, ShipId other, ShipId target, bool second) {
  if (other == ship || (is_tied(world, ship, other) && !(second && other == target))) return false;
  return other == target || world.ships[other.slot].disabled ||
         attitude(world, ship.slot, other.slot) == Attitude::kHostile;
}

void fly_harpoons(World& world) {
  std::size_t kept = 0;
  for (Harpoon harpoon : world.harpoons) {
    if (fly_harpoon(world, harpoon)) world.harpoons[kept++] = harpoon;
  }
  world.harpoons.resize(kept);
}

void recall_harpoons(World& world, ShipId ship) {
  for (const Harpoon& harpoon : world.harpoons) {
    if (harpoon.owner == ship) reload_harpoon(world, ship, harpoon.mount);
  }
  std::erase_if(world.harpoons, [&](const Harpoon& harpoon) { return harpoon.owner == ship; });
}

void let_go(World& world, ShipId ship) {
  recall_harpoons(world, ship);
  for (const TetherId id : tethers_on(world, ship)) {
    if (world.tethers[id.slot].a == ship) remove_tether(world, id);
  }
}

bool has_line_out(const World& world, ShipId ship, bool second) {
  return std::ranges::any_of(world.harpoons,
                             [&](const Harpoon& harpoon) { return is_own_harpoon(world, harpoon, ship, second); }) ||
         std::ranges::any_of(world.tethers, [&](const Tether& line) {
           return line.a == ship && is_second_line(world, line) == second;
         });
}

void let_go(World& world, ShipId ship, bool second) {
  std::erase_if(world.harpoons, [&](const Harpoon& harpoon) {
    const bool dropped = is_own_harpoon(world, harpoon, ship, second);
    if (dropped) reload_harpoon(world, ship, harpoon.mount);
    return dropped;
  });
  for (const TetherId id : tethers_on(world, ship)) {
    const Tether& line = world.tethers[id.slot];
    if (line.a == ship && is_second_line(world, line) == second) remove_tether(world, id);
  }
}

void detach_all_lines(World& world, ShipId ship) {
  let_go(world, ship);
  for (const TetherId tether : tethers_on(world, ship)) remove_tether(world, tether);
}

void reload_harpoon(World& world, ShipId ship, std::uint32_t mount) {
  TOWLINE_ASSERT(mount < world.ships[ship.slot].mounts.size());
  Mount& launcher = world.ships[ship.slot].mounts[mount];
  launcher.busy = false;
  launcher.ready_at = world.time() + launcher.outfit->harpoon.delay;
}

Vec2 tow_point(const Ship& ship, std::uint32_t mount) {
  const std::vector<Vec2>& points = ship.def->tow_points;
  const auto earlier = std::count_if(ship.mounts.begin(), ship.mounts.begin() + mount,
                                     [](const Mount& other) { return other.outfit->kind == OutfitKind::kHarpoon; });
  return points.empty() ? Vec2{} : points[static_cast<std::size_t>(earlier) % points.size()];
}

Refusal harpoon_refusal(const World& world, ShipId ship, bool second) {
  const Ship& owner = world.ships[ship.slot];
  if (first_outfit(owner, OutfitKind::kHarpoon) == nullptr) return tr("this ship has no harpoon");
  if (owner.disabled) return tr("the ship is disabled");
  if (in_transit(world.bodies, ship.slot)) return tr("the ship is still coming out of its jump");
  const Mount* mount = free_harpoon(owner, second);
  if (mount == nullptr && second) return tr("this ship has no second line");
  if (mount == nullptr) return tr("every harpoon is out; let go first");
  if (mount->ready_at > world.time()) return tr("the harpoon is reloading");
  return {};
}

void fire_harpoon(World& world, ShipId ship, ShipId target, bool second) {
  Ship& owner = world.ships[ship.slot];
  const Mount* mount = free_harpoon(owner, second);
  const HarpoonSpec& spec = mount->outfit->harpoon;
  const Vec2 aim = aim_at(world, ship.slot, target, spec);
  const auto index = static_cast<std::uint32_t>(mount - owner.mounts.data());
  const Vec2 pos = world.bodies.pos[ship.slot];
  owner.mounts[index].busy = true;
  world.harpoons.push_back(
      {ship, index, pos, pos, world.bodies.vel[ship.slot] + aim * spec.speed, spec.range / spec.speed, target});
  world.events.emplace_back(HarpoonFired{ship, pos});
}

Refusal check(const World& world, const LetGo& command) {
  const bool any = std::ranges::count(world.harpoons, command.ship, &Harpoon::owner) > 0 ||
                   std::ranges::count(world.tethers, command.ship, &Tether::a) > 0;
  return any ? Refusal() : tr("there is no line to let go");
}

void apply(World& world, const LetGo& command) { let_go(world, command.ship); }

void apply(World& world, const LetGoFirst& command) {
  let_go(world, command.ship, !has_line_out(world, command.ship, false));
}

}  // namespace towline
