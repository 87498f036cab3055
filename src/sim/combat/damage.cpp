#include "sim/combat/damage.hpp"

#include <algorithm>
#include <cmath>

#include "content/defs/rules_def.hpp"
#include "core/assert.hpp"
#include "sim/combat/wreckage.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/difficulty.hpp"
#include "sim/flight/hull.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

/// What a hired escort does counts against the player's standing, as the player's own deeds do.
bool acts_for_player(const World& world, ShipId id) {
  return id && (id == world.player || (world.exists(id) && world.ships[id.slot].is_in_fleet()));
}

bool is_players_doing(const World& world, const Ship& victim) {
  return !victim.hit_by_accident && !victim.is(Trait::kHostile) && acts_for_player(world, victim.hit_by);
}

/// It is empty for a collision or a script's damage, which those who know more about them describe.
Text describe_shot(const World& world, const Damage& fatal) {
  if (fatal.collision || !fatal.attacker) return {};
  if (!world.exists(fatal.attacker)) return tr("Shot down by a ship that was already gone.");
  return tr("Shot down by: {}.", world.ships[fatal.attacker.slot].name());
}

/// Has a system do without a ship of its traffic for a while, so that the ship cannot be farmed.
void note_traffic_loss(World& world, Ship& ship) {
  constexpr std::size_t kMaxLosses = 500;
  if (!world.career || ship.traffic < 0 || ship.traffic >= std::ssize(world.system->traffic)) return;
  const Group& group = world.system->traffic[static_cast<std::size_t>(ship.traffic)];
  if (world.rules->travel.traffic_recovery == 0 || ship.def->kind != HullKind::kShip) return;
  std::vector<TrafficLoss>& losses = world.career->traffic_losses;
  std::erase_if(losses, [&](const TrafficLoss& loss) { return loss.until <= world.time(); });
  if (losses.size() >= kMaxLosses) losses.erase(losses.begin());
  losses.push_back({world.system->id, group.id, world.time() + world.rules->travel.traffic_recovery});
  ship.traffic = -1;
}

double removal_time(const Ship& ship) {
  if (ship.armour <= 0) return 0;
  return ship.def->lifetime > 0 ? ship.since + ship.def->lifetime : HUGE_VAL;
}

double next_removal_in(const World& world) {
  double next = HUGE_VAL;
  for (const ShipId id : world.ship_slots) next = std::min(next, removal_time(world.ships[id.slot]));
  return next;
}

void destroy(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  note_traffic_loss(world, ship);
  const ShipDestroyed event{.ship = id,
                            .by = ship.hit_by,
                            .pos = world.bodies.pos[id.slot],
                            .vel = world.bodies.vel[id.slot],
                            .radius = ship.def->radius,
                            .remains = ship.scripted ? std::make_shared<const Ship>(ship) : nullptr};
  world.events.emplace_back(event);
  if (is_players_doing(world, ship)) lower_standing(world, ship.side, world.rules->standing.destroy);
  replace_with_wreckage(world, id);
}

}  // namespace

void disable(World& world, ShipId id) {
  world.bodies.spin[id.slot] *= world.rules->combat.tumble;
  set_disabled(world, id, true);
  Ship& ship = world.ships[id.slot];
  ship.defeated = true;
  note_traffic_loss(world, ship);
  ship.stolen = is_players_doing(world, ship);
  if (ship.stolen) lower_standing(world, ship.side, world.rules->standing.disable);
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
  hit.hit_by_accident = incoming.accident;
  if (!incoming.accident) note_attack(world, ship, incoming.attacker, incoming.damage, incoming.deliberate);

  if (hit.is(Trait::kInvulnerable)) return;
  // A collision's damage has already been scaled, and a script's is meant as it is given.
  const double damage = incoming.damage * (incoming.attacker && !incoming.collision ? damage_factor(world, ship) : 1);
  const double absorbed = std::min(hit.shield, damage);
  const double through = damage - absorbed;
  const double defeated = hit.stats.armour * world.rules->combat.disabled_at;
  hit.shield -= absorbed;
  if (incoming.ion) {
    hit.ion = std::min(hit.ion + through, hit.stats.armour);
  } else if (through >= hit.armour && incoming.attacker && !incoming.collision && (!hit.disabled || just_defeated)) {
    hit.armour = std::min(hit.armour, defeated / 2);
  } else {
    hit.armour = std::max(hit.armour - through, 0.0);
  }
  if (hit.armour <= 0) world.next_removal = 0;
  if (ship == world.player && hit.armour <= 0) world.cause_of_death = describe_shot(world, incoming);
  if (!hit.disabled && hit.armour > 0 && hit.armour - hit.ion <= defeated) disable(world, ship);
}

bool is_player_lost(const World& world) {
  return world.player && (!world.exists(world.player) || world.ships[world.player.slot].armour <= 0);
}

void blame_script(World& world, const Text& source) {
  TOWLINE_ASSERT(is_player_lost(world));
  world.cause_of_death = tr("Destroyed by: {}.", source);
}

void remove_destroyed(World& world) {
  if (world.time() < world.next_removal) {
    TOWLINE_ASSERT(next_removal_in(world) >= world.next_removal);
    return;
  }
  for (const ShipId id : world.in_play()) {
    if (world.ships[id.slot].armour <= 0) {
      destroy(world, id);
    } else if (world.time() >= removal_time(world.ships[id.slot]) && tethers_on(world, id).empty()) {
      remove_ship(world, id);
    }
  }
  world.next_removal = next_removal_in(world);
}

void apply(World& world, const Disable& command) {
  if (!world.ships[command.ship.slot].disabled) disable(world, command.ship);
}

void apply(World& world, const Mend& command) {
  Ship& ship = world.ships[command.ship.slot];
  ship.armour = ship.stats.armour;
  ship.shield = ship.stats.shield;
  ship.ion = 0;
  for (SeamState& seam : ship.seams) seam.damage = 0;
  if (command.ship == world.player) world.cause_of_death = {};
  if (ship.disabled && ship.def->kind == HullKind::kShip) set_disabled(world, command.ship, false);
}

void apply(World& world, const Harm& command) {
  take_damage(world, command.ship, {.damage = command.damage, .attacker = command.by, .deliberate = true});
  if (command.by) world.events.emplace_back(ShipHarmed{command.ship, command.by, command.damage});
}

}  // namespace towline
