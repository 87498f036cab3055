#include "sim/combat/damage.hpp"

#include <algorithm>
#include <cmath>

#include "content/defs/rules_def.hpp"
#include "core/assert.hpp"
#include "core/maths.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/hull.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

/// A slower touch, in m/s, is not worth an event.
constexpr double kSlowestNoticed = 8;

/// What a hired escort does counts against the player's standing, as the player's own deeds do.
bool acts_for_player(const World& world, ShipId id) {
  return id && (id == world.player || (world.exists(id) && world.ships[id.slot].rank > 0));
}

std::vector<SpawnParams> remains_of(const World& world, const Ship& ship) {
  const WreckageRules& rules = world.rules->wreckage;
  const HullKind kind = ship.def->kind;
  std::vector<SpawnParams> remains;
  if (rules.pod && kind != HullKind::kPod) {
    for (const CargoItem& lot : ship.cargo) {
      for (int left = lot.tonnes; left > 0 && std::ssize(remains) < rules.most_pods; left -= rules.pod_tonnes) {
        remains.push_back({.def = rules.pod, .cargo = Cargo{{lot.commodity, std::min(left, rules.pod_tonnes)}}});
      }
    }
  }
  if (rules.debris && (kind == HullKind::kShip || kind == HullKind::kWreck)) {
    const auto pieces = static_cast<std::size_t>(
        std::min(std::ceil(ship.def->radius / rules.radius_per_piece), 1.0 * rules.most_pieces));
    remains.insert(remains.end(), pieces, {.def = rules.debris});
  }
  return remains;
}

void destroy(World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  const ShipDestroyed event{.ship = id,
                            .by = ship.hit_by,
                            .pos = world.bodies.pos[id.slot],
                            .vel = world.bodies.vel[id.slot],
                            .radius = ship.def->radius,
                            .remains = ship.scripted ? std::make_shared<const Ship>(ship) : nullptr};
  world.events.emplace_back(event);
  if (acts_for_player(world, ship.hit_by)) lower_standing(world, ship.side, world.rules->standing.destroy);
  if (id == world.player) world.killer = world.alive(ship.hit_by) ? world.ships[ship.hit_by.slot].def : nullptr;
  std::vector<SpawnParams> remains = remains_of(world, ship);
  remove_ship(world, id);

  // The remains are spaced evenly round a ring, so that they do not start inside one another.
  const auto count = static_cast<double>(remains.size());
  double angle = world.random.between(0, kTau);
  for (SpawnParams& params : remains) {
    angle += kTau / count;
    params.pos = event.pos + direction(angle) * std::max(event.radius * 0.6, params.def->radius * count / kPi);
    params.vel = event.vel + direction(angle) * (world.rules->wreckage.scatter_speed * world.random.between(0.4, 1));
    params.heading = world.random.between(0, kTau);
    params.spin = world.random.between(-1.5, 1.5);
    if (check_room_for_ship(world)) add_ship(world, params);
  }
}

}  // namespace

void disable(World& world, ShipId id) {
  world.bodies.spin[id.slot] *= world.rules->combat.tumble;
  set_disabled(world, id, true);
  Ship& ship = world.ships[id.slot];
  ship.defeated = true;
  if (acts_for_player(world, ship.hit_by)) lower_standing(world, ship.side, world.rules->standing.disable);
  world.events.emplace_back(
      ShipDisabled{id, ship.hit_by, world.bodies.pos[id.slot], world.bodies.vel[id.slot], ship.def->radius});
}

void take_damage(World& world, ShipId ship, const Damage& incoming) {
  TOWLINE_ASSERT(world.exists(ship) && !std::isnan(incoming.damage));
  Ship& hit = world.ships[ship.slot];
  if (incoming.damage <= 0 || hit.armour <= 0) return;
  const bool just_defeated = hit.defeated && world.time() < hit.since + world.rules->combat.mercy_time;
  hit.hit_at = world.time();
  hit.hit_by = incoming.attacker;
  note_attack(world, ship, incoming.attacker, incoming.damage, incoming.deliberate);

  const double absorbed = std::min(hit.shield, incoming.damage);
  const double through = incoming.damage - absorbed;
  const double defeated = hit.stats.armour * world.rules->combat.disabled_at;
  hit.shield -= absorbed;
  if (incoming.ion) {
    hit.ion = std::min(hit.ion + through, hit.stats.armour);
  } else if (through >= hit.armour && incoming.attacker && (!hit.disabled || just_defeated)) {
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
    world.events.emplace_back(ShipsCollided{a, b, impact.point, vel, damage});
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

void apply(World& world, const Disable& command) {
  if (!world.ships[command.ship.slot].disabled) disable(world, command.ship);
}

void apply(World& world, const Mend& command) {
  Ship& ship = world.ships[command.ship.slot];
  ship.armour = ship.stats.armour;
  ship.shield = ship.stats.shield;
  ship.ion = 0;
  if (ship.disabled && ship.def->kind == HullKind::kShip) set_disabled(world, command.ship, false);
}

void apply(World& world, const Harm& command) { take_damage(world, command.ship, {command.damage}); }

}  // namespace towline
