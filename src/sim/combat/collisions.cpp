#include "sim/combat/collisions.hpp"

#include <algorithm>

#include "content/defs/rules_def.hpp"
#include "core/maths.hpp"
#include "sim/combat/damage.hpp"
#include "sim/flight/difficulty.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A slower touch, in m/s, is not worth an event.
constexpr double kSlowestNoticed = 8;

/// A tug is looked for through no more loads than this, since loads that are tied in a ring have none.
constexpr int kLongestChain = 64;

void note_towing(World& world) {
  for (const TetherId id : world.tether_slots) {
    const Tether& line = world.tethers[id.slot];
    // A script may tie a line from the load to its tug.
    const bool backward = world.ships[line.a.slot].disabled && !world.ships[line.b.slot].disabled;
    const ShipId tug = backward ? line.b : line.a;
    Ship& load = world.ships[(backward ? line.a : line.b).slot];
    const bool players = load.towed_by == world.player && load.towed_at == world.time();
    if (!load.disabled || !world.alive(tug) || players) continue;
    // A skipper alongside acts for the player.
    const Ship& puller = world.ships[tug.slot];
    load.towed_by = puller.is_crewed() && puller.leader == world.player ? world.player : tug;
    load.towed_at = world.time();
  }
}

/// One body's side of a collision.
struct Strike {
  ShipId victim;
  ShipId body;            ///< What hit the victim.
  ShipId attacker;        ///< `body`, or its tug.
  bool at_fault = false;  ///< `body` brought most of the closing speed, and is no part of the victim's own tow.
};

Strike strike_on(const World& world, ShipId victim, ShipId body, bool body_was_faster) {
  const ShipId mover = mover_of(world, body);
  return {victim, body, mover == victim ? body : mover, body_was_faster && mover != mover_of(world, victim)};
}

/// Only the player's own flying is held against anyone, and only if it gets through the shield. AI pilots and the
/// autopilot never mean to ram.
bool is_ramming(const World& world, const Strike& strike, double damage) {
  const Ship& attacker = world.ships[strike.attacker.slot];
  return strike.at_fault && strike.attacker == world.player && !attacker.autopilot && !attacker.disabled &&
         damage > world.ships[strike.victim.slot].shield;
}

/// Returns as much of `damage` as the player's ship can still take in this crash, and counts that against the crash.
double limit_crash_damage(World& world, double damage) {
  const ContactRules& rules = world.rules->contacts;
  const Ship& ship = world.ships[world.player.slot];
  Crash& crash = world.crash;
  if (world.time() >= crash.until) crash.armour_lost = 0;
  // Half a tick more keeps the collisions of one tick together, whatever the rule says.
  crash.until = world.time() + rules.crash_time + world.dt() / 2;
  const double allowed = std::max(ship.stats.armour * rules.most_player_loss - crash.armour_lost, 0.0);
  if (damage - ship.shield <= allowed || rules.most_player_loss >= 1) {
    crash.armour_lost += std::clamp(damage - ship.shield, 0.0, ship.armour);
    return damage;
  }
  crash.armour_lost += allowed;
  return ship.shield + allowed;
}

Text describe_crash(const World& world, const Strike& strike, double speed) {
  const Text name = world.ships[strike.body.slot].name();
  const ShipId mover = mover_of(world, strike.body);
  if (mover == world.player) return tr("Hit at {} m/s by your own load: {}.", number_text(speed), name);
  if (mover == strike.body) return tr("Collided at {} m/s with: {}.", number_text(speed), name);
  return tr("Hit at {} m/s by: {}, the load of: {}.", number_text(speed), name, world.ships[mover.slot].name());
}

void take_strike(World& world, const Strike& strike, double damage, double speed) {
  const Ship& victim = world.ships[strike.victim.slot];
  if (damage <= 0 || victim.armour <= 0) return;
  const bool is_player = strike.victim == world.player;
  const bool is_players_load = !is_player && mover_of(world, strike.victim) == world.player;
  damage *= is_players_load ? fragility_factor(world) : damage_factor(world, strike.victim);
  take_damage(world, strike.victim,
              {.damage = is_player ? limit_crash_damage(world, damage) : damage,
               .attacker = strike.attacker,
               .collision = true,
               .accident = !is_ramming(world, strike, damage)});
  if (is_player && victim.armour <= 0) world.cause_of_death = describe_crash(world, strike, speed);
}

}  // namespace

ShipId mover_of(const World& world, ShipId body) {
  ShipId id = body;
  for (int link = 0; link < kLongestChain; ++link) {
    const Ship& ship = world.ships[id.slot];
    if (!ship.disabled) return id;
    if (!world.alive(ship.towed_by) || world.time() > ship.towed_at + world.rules->contacts.throw_time) break;
    id = ship.towed_by;
  }
  return body;
}

void damage_by_impacts(World& world, std::span<const Impact> impacts) {
  const ContactRules& rules = world.rules->contacts;
  note_towing(world);
  for (const Impact& impact : impacts) {
    const double safe_speed = rules.safe_speed + padding_of(world.ships[impact.a]) + padding_of(world.ships[impact.b]);
    const double damage =
        impact.reduced_mass * square(std::max(impact.speed - safe_speed, 0.0)) / 2 / rules.energy_per_damage;
    if (damage == 0 && impact.speed < kSlowestNoticed) continue;
    const ShipId a = world.ship_slots.id_at(impact.a);
    const ShipId b = world.ship_slots.id_at(impact.b);
    const Strike on_a = strike_on(world, a, b, impact.a_speed < impact.speed / 2);
    const Strike on_b = strike_on(world, b, a, impact.a_speed > impact.speed / 2);
    // The player is damaged last, so that being disabled by a ramming does not excuse it.
    take_strike(world, a == world.player ? on_b : on_a, damage, impact.speed);
    take_strike(world, a == world.player ? on_a : on_b, damage, impact.speed);
    const Vec2 vel = (world.bodies.vel[impact.a] + world.bodies.vel[impact.b]) / 2;
    world.events.emplace_back(ShipsCollided{a, b, impact.point, vel, damage, on_a.attacker, on_b.attacker});
  }
}

}  // namespace towline
