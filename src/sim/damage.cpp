#include "sim/damage.hpp"

#include "sim/world.hpp"

namespace towline {
namespace {

/// A slower touch, in m/s, is not worth an event.
constexpr double kSlowestNoticed = 8;

}  // namespace

void take_damage(World& world, ShipId ship, double amount) {
  Ship& hit = world.ships[ship.slot];
  const double absorbed = std::min(hit.shield, amount);
  hit.shield -= absorbed;
  hit.armour = std::max(hit.armour - (amount - absorbed), 0.0);
}

void damage_by_impacts(World& world, std::span<const Impact> impacts) {
  const ContactRules& rules = world.rules->contacts;
  for (const Impact& impact : impacts) {
    const double damage =
        impact.reduced_mass * square(std::max(impact.speed - rules.safe_speed, 0.0)) / 2 / rules.energy_per_damage;
    if (damage == 0 && impact.speed < kSlowestNoticed) continue;
    const ShipId a = world.ship_slots.id_at(impact.a);
    const ShipId b = world.ship_slots.id_at(impact.b);
    take_damage(world, a, damage);
    take_damage(world, b, damage);
    const Vec2 vel = (world.bodies.vel[impact.a] + world.bodies.vel[impact.b]) / 2;
    world.events.push_back(
        {.kind = EventKind::kImpact, .ship = a, .other = b, .pos = impact.point, .vel = vel, .size = damage});
  }
}

void remove_destroyed(World& world) {
  const Bodies& bodies = world.bodies;
  for (const ShipId id : world.ship_slots) {
    if (world.ships[id.slot].armour > 0) continue;
    world.events.push_back({.kind = EventKind::kDestroyed,
                            .ship = id,
                            .pos = bodies.pos[id.slot],
                            .vel = bodies.vel[id.slot],
                            .size = bodies.radius[id.slot]});
    remove_ship(world, id);
  }
}

}  // namespace towline
