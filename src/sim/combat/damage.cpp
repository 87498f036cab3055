#include "sim/combat/damage.hpp"

#include "core/maths.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A slower touch, in m/s, is not worth an event.
constexpr double kSlowestNoticed = 8;

/// A ship that loses power keeps this share of its turn, as a tumble.
constexpr double kTumble = 0.15;

constexpr std::size_t kMaxPods = 6;
constexpr double kMaxDebris = 8;
constexpr double kRadiusPerDebris = 12;  // m
constexpr double kScatterSpeed = 35;     // m/s

/// The player answers for a hired escort.
bool acts_for_player(const World& world, ShipId id) {
  return id && (id == world.player || (world.exists(id) && world.ships[id.slot].rank > 0));
}

std::vector<SpawnParams> remains_of(const World& world, const Ship& ship) {
  const WreckageRules& rules = world.rules->wreckage;
  const HullKind kind = ship.def->kind;
  std::vector<SpawnParams> remains;
  if (rules.pod && kind != HullKind::kPod) {
    for (const CargoItem& lot : ship.cargo) {
      for (int left = lot.tonnes; left > 0 && remains.size() < kMaxPods; left -= rules.pod_tonnes) {
        remains.push_back({.def = rules.pod, .cargo = Cargo{{lot.commodity, std::min(left, rules.pod_tonnes)}}});
      }
    }
  }
  if (rules.debris && (kind == HullKind::kShip || kind == HullKind::kWreck)) {
    const auto pieces = static_cast<std::size_t>(std::min(std::ceil(ship.def->radius / kRadiusPerDebris), kMaxDebris));
    remains.insert(remains.end(), pieces, {.def = rules.debris});
  }
  return remains;
}

void destroy(World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  const Event event{.kind = EventKind::kDestroyed,
                    .ship = id,
                    .other = ship.hit_by,
                    .pos = world.bodies.pos[id.slot],
                    .vel = world.bodies.vel[id.slot],
                    .size = ship.def->radius,
                    .remains = ship.scripted ? std::make_shared<const Ship>(ship) : nullptr};
  world.events.push_back(event);
  if (acts_for_player(world, ship.hit_by)) lower_standing(world, ship.side, world.rules->standing.destroy);
  if (id == world.player) world.killer = world.alive(ship.hit_by) ? world.ships[ship.hit_by.slot].def : nullptr;
  std::vector<SpawnParams> remains = remains_of(world, ship);
  remove_ship(world, id);

  // Evenly round a ring, so that they do not start inside one another.
  const auto count = static_cast<double>(remains.size());
  double angle = world.random.between(0, kTau);
  for (SpawnParams& launch : remains) {
    angle += kTau / count;
    launch.pos = event.pos + direction(angle) * std::max(event.size * 0.6, launch.def->radius * count / kPi);
    launch.vel = event.vel + direction(angle) * (kScatterSpeed * world.random.between(0.4, 1));
    launch.heading = world.random.between(0, kTau);
    launch.spin = world.random.between(-1.5, 1.5);
    if (world.ship_slots.used() < kMaxShips) add_ship(world, launch);
  }
}

}  // namespace

void disable(World& world, ShipId id) {
  world.bodies.spin[id.slot] *= kTumble;
  set_disabled(world, id, true);
  Ship& ship = world.ships[id.slot];
  ship.defeated = true;
  if (acts_for_player(world, ship.hit_by)) lower_standing(world, ship.side, world.rules->standing.disable);
  world.events.push_back({.kind = EventKind::kDisabled,
                          .ship = id,
                          .other = ship.hit_by,
                          .pos = world.bodies.pos[id.slot],
                          .vel = world.bodies.vel[id.slot],
                          .size = ship.def->radius});
}

void take_damage(World& world, ShipId ship, const Damage& hit_damage) {
  Ship& hit = world.ships[ship.slot];
  if (hit_damage.damage <= 0 || hit.armour <= 0) return;
  const bool just_defeated = hit.defeated && world.time() < hit.since + world.rules->combat.mercy_time;
  hit.hit_at = world.time();
  hit.hit_by = hit_damage.attacker;
  note_attack(world, ship, hit_damage.attacker, hit_damage.damage, hit_damage.deliberate);

  const double absorbed = std::min(hit.shield, hit_damage.damage);
  const double through = hit_damage.damage - absorbed;
  const double defeated = hit.stats.armour * world.rules->combat.disabled_at;
  hit.shield -= absorbed;
  if (hit_damage.ion) {
    hit.ion = std::min(hit.ion + through, hit.stats.armour);
  } else if (through >= hit.armour && hit_damage.attacker && (!hit.disabled || just_defeated)) {
    hit.armour = std::min(hit.armour, defeated / 2);
  } else {
    hit.armour = std::max(hit.armour - through, 0.0);
  }
  if (!hit.disabled && hit.armour > 0 && hit.armour - hit.ion <= defeated) disable(world, ship);
}

void damage_by_impacts(World& world, std::span<const Impact> impacts) {
  const ContactRules& rules = world.rules->contacts;
  for (const Impact& impact : impacts) {
    const double damage =
        impact.reduced_mass * square(std::max(impact.speed - rules.safe_speed, 0.0)) / 2 / rules.energy_per_damage;
    if (damage == 0 && impact.speed < kSlowestNoticed) continue;
    const ShipId a = world.ship_slots.id_at(impact.a);
    const ShipId b = world.ship_slots.id_at(impact.b);
    take_damage(world, a, {damage});
    take_damage(world, b, {damage});
    const Vec2 vel = (world.bodies.vel[impact.a] + world.bodies.vel[impact.b]) / 2;
    world.events.push_back(
        {.kind = EventKind::kImpact, .ship = a, .other = b, .pos = impact.point, .vel = vel, .size = damage});
  }
}

void remove_destroyed(World& world) {
  for (const ShipId id : world.in_play()) {
    const Ship& ship = world.ships[id.slot];
    if (ship.armour <= 0) {
      destroy(world, id);
    } else if (ship.def->lifetime > 0 && world.time() >= ship.since + ship.def->lifetime &&
               tethers_on(world, id).empty()) {
      remove_ship(world, id);
    }
  }
}

}  // namespace towline
