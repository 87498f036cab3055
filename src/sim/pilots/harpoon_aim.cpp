#include "sim/pilots/harpoon_aim.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/maths.hpp"
#include "sim/flight/difficulty.hpp"
#include "sim/flight/hits.hpp"
#include "sim/missions/markers.hpp"
#include "sim/salvage/yard.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"

namespace towline {
namespace {

/// The harpoon prefers the earlier of these.
enum class AimRank : std::uint8_t { kTarget, kMarked, kSalvage, kInTow, kOther, kStructure };

std::vector<ShipId> marked_for(const World& world, ShipId ship) {
  if (ship != world.player) return {};
  if (world.course) return {world.course->load};
  return world.career ? marked_ships(world) : std::vector<ShipId>{};
}

bool is_overlooked(const World& world, ShipId ship, ShipId other) {
  const HullKind kind = world.ships[other.slot].def->kind;
  return kind == HullKind::kDebris || in_transit(world.bodies, other.slot) ||
         (kind == HullKind::kStructure && other != world.ships[ship.slot].target);
}

AimRank aim_rank(const World& world, ShipId ship, ShipId other, const std::vector<ShipId>& marked) {
  if (is_tied(world, ship, other)) return AimRank::kInTow;
  if (other == world.ships[ship.slot].target) return AimRank::kTarget;
  const Ship& hull = world.ships[other.slot];
  // A mission also marks the rival to beat and the enemy to disable, which are not loads while they fly.
  if (!hull.disabled) return AimRank::kOther;
  if (std::ranges::count(marked, other) > 0) return AimRank::kMarked;
  if (hull.def->fixed) return AimRank::kStructure;
  return hull.def->kind == HullKind::kWreck || salvage_worth(world, hull) > 0 ? AimRank::kSalvage : AimRank::kOther;
}

}  // namespace

ShipId harpoon_target(const World& world, ShipId ship, bool second) {
  const Mount* mount = free_harpoon(world.ships[ship.slot], second);
  if (mount == nullptr || world.ships[ship.slot].disabled) return {};
  const HarpoonSpec& spec = mount->outfit->harpoon;
  const Bodies& bodies = world.bodies;
  const Vec2 facing = direction(bodies.heading[ship.slot]);
  const double arc = aiming_arc(world, ship.slot, spec.arc);
  const double widest = arc < 180 ? direction(to_radians(arc)).x : -2;
  const std::vector<ShipId> marked = marked_for(world, ship);
  ShipId best;
  std::pair<AimRank, double> best_cost;
  for (const ShipId other : world.in_play()) {
    const Vec2 from = bodies.pos[ship.slot];
    if (distance(from, bodies.pos[other.slot]) - bound_of(bodies, other.slot) > spec.range) continue;
    if (!world.visible(other)) continue;
    const Vec2 mark = harpoon_mark(bodies, other.slot, from);
    const Vec2 offset = mark - from;
    // From a centre, the range is measured to half-way into the hull, because a hull may be narrower than its radius.
    const double gap = length(offset) - (mark == bodies.pos[other.slot] ? bodies.radius[other.slot] / 2 : 0);
    if (gap > spec.range || is_overlooked(world, ship, other)) continue;
    const double ahead = dot(unit(offset), facing);
    if (ahead < widest ||
        !can_bite(world, ship, other, is_tied(world, ship, other) ? other : world.ships[ship.slot].target, second))
      continue;
    const std::pair cost(aim_rank(world, ship, other, marked), gap * (2 - ahead));
    if (!best || cost < best_cost) {
      best = other;
      best_cost = cost;
    }
  }
  return best;
}

Refusal check(const World& world, const FireHarpoon& command) { return harpoon_refusal(world, command.ship); }

void apply(World& world, const FireHarpoon& command) {
  fire_harpoon(world, command.ship, command.target ? command.target : harpoon_target(world, command.ship));
}

Refusal check(const World& world, const WorkSecondLine& command) {
  return has_line_out(world, command.ship, true) ? Refusal() : harpoon_refusal(world, command.ship, true);
}

void apply(World& world, const WorkSecondLine& command) {
  if (has_line_out(world, command.ship, true)) return let_go(world, command.ship, true);
  fire_harpoon(world, command.ship, command.target ? command.target : harpoon_target(world, command.ship, true), true);
}

}  // namespace towline
