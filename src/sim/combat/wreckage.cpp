#include "sim/combat/wreckage.hpp"

#include <algorithm>
#include <cmath>

#include "content/pieces.hpp"
#include "core/maths.hpp"
#include "sim/ships/sections.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"

namespace towline {
namespace {

using PieceDefs = std::vector<std::shared_ptr<const ShipDef>>;

/// Pods and debris fly out at between this share of the scatter speed and all of it. The hull's pieces, which start
/// inside their ring, go slower.
constexpr double kSlowestScatter = 0.4;

bool leaves_debris(const WreckageRules& rules, const ShipDef& hull) {
  return rules.debris && (hull.kind == HullKind::kShip || hull.kind == HullKind::kWreck);
}

bool leaves_sections(const ShipDef& hull) { return hull.kind == HullKind::kShip && !hull.sections.empty(); }

PieceDefs pieces_left_by(const WreckageRules& rules, const std::shared_ptr<const ShipDef>& hull) {
  PieceDefs pieces;
  if (leaves_sections(*hull)) {
    for (std::size_t i = 0; i < hull->sections.size(); ++i)
      pieces.push_back(derive_piece(piece_ref(hull, {&i, 1}, false), rules));
  } else if (leaves_debris(rules, *hull)) {
    pieces = fragments_of(hull, rules);
    if (std::ssize(pieces) > rules.most_pieces) pieces.clear();
  }
  return pieces;
}

std::vector<SpawnParams> pods_and_debris(const WreckageRules& rules, const Ship& ship, std::size_t pieces) {
  std::vector<SpawnParams> remains;
  if (rules.pod && ship.def->kind != HullKind::kPod) {
    for (const CargoItem& lot : ship.cargo) {
      for (int left = lot.tonnes; left > 0 && std::ssize(remains) < rules.most_pods; left -= rules.pod_tonnes) {
        remains.push_back({.def = rules.pod, .cargo = Cargo{{lot.commodity, std::min(left, rules.pod_tonnes)}}});
      }
    }
  }
  if (leaves_debris(rules, *ship.def)) {
    auto count = static_cast<std::size_t>(
        std::min(std::ceil(ship.def->radius / rules.radius_per_piece), 1.0 * rules.most_pieces));
    if (rules.fragment == rules.debris) count -= std::min(count, pieces);
    remains.insert(remains.end(), count, {.def = rules.debris});
  }
  return remains;
}

/// Pushes pieces away from a point, and sets them turning. Their total momentum is unchanged.
void blow_apart(World& world, const std::vector<ShipId>& pieces, Vec2 centre) {
  Bodies& bodies = world.bodies;
  const double speed = world.rules->wreckage.scatter_speed * kSlowestScatter * world.random.between(0.5, 1);
  Vec2 momentum;
  double mass = 0;
  for (const ShipId id : pieces) {
    const Vec2 kick = unit(bodies.pos[id.slot] - centre) * speed;
    bodies.vel.add(id.slot, kick);
    // The rim turns more slowly than the pieces part, so that they do not grind against one another.
    bodies.spin[id.slot] += world.random.between(-0.7, 0.7) * speed / bound_of(bodies, id.slot);
    momentum += kick * bodies.mass[id.slot];
    mass += bodies.mass[id.slot];
  }
  for (const ShipId id : pieces) bodies.vel.add(id.slot, -momentum / mass);
}

/// Spaces remains evenly round a ring, so that they do not start inside one another. None is nearer than `clear`.
void scatter_round(World& world, std::vector<SpawnParams> remains, Vec2 centre, Vec2 vel, double clear) {
  const auto count = static_cast<double>(remains.size());
  double angle = world.random.between(0, kTau);
  for (SpawnParams& params : remains) {
    angle += kTau / count;
    const double radius = params.def->radius;
    params.pos = centre + direction(angle) * std::max(clear + radius, radius * count / kPi);
    params.vel =
        vel + direction(angle) * (world.rules->wreckage.scatter_speed * world.random.between(kSlowestScatter, 1));
    params.heading = world.random.between(0, kTau);
    params.spin = world.random.between(-1.5, 1.5);
    if (check_room_for_ship(world)) add_ship(world, params);
  }
}

}  // namespace

void replace_with_wreckage(World& world, ShipId id) {
  const WreckageRules& rules = world.rules->wreckage;
  const std::shared_ptr<const ShipDef> hull = world.ships[id.slot].def;
  const Vec2 pos = world.bodies.pos[id.slot];
  const Vec2 vel = world.bodies.vel[id.slot];
  const double bound = bound_of(world.bodies, id.slot);
  // A ship under power has a rate of turn, which its pieces should not fly off with.
  if (world.bodies.free_spin[id.slot] == 0) world.bodies.spin[id.slot] = 0;

  std::vector<ShipId> pieces;
  for (std::shared_ptr<const ShipDef>& piece : pieces_left_by(rules, hull)) {
    if (check_room_for_ship(world)) pieces.push_back(add_piece(world, id, std::move(piece)));
  }
  if (!pieces.empty()) blow_apart(world, pieces, pos);
  if (!pieces.empty() && leaves_sections(*hull)) {
    for (const ShipId piece : pieces) world.ships[piece.slot].retention = Retention::kNoted;
    let_go(world, id);
    pass_lines_to(world, id, *hull, pieces);
  }
  std::vector<SpawnParams> remains = pods_and_debris(rules, world.ships[id.slot], pieces.size());
  remove_ship(world, id);
  scatter_round(world, std::move(remains), pos, vel, pieces.empty() ? hull->radius * 0.3 : bound);
}

}  // namespace towline
