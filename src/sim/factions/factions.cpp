#include "sim/factions/factions.hpp"

#include <algorithm>

#include "content/defs/rules_def.hpp"
#include "core/assert.hpp"
#include "sim/flight/radar.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr Side kFirstFaction = kPlayerSide + 1;

/// Hits closer together than this, in seconds, are one volley, and the first volley is always forgiven.
constexpr double kVolley = 0.2;

bool either_lists(const FactionDef& a, const FactionDef& b, std::vector<std::string> FactionDef::* list) {
  return std::ranges::count(a.*list, b.id) + std::ranges::count(b.*list, a.id) > 0;
}

Attitude relation(const World& world, Side a, Side b) {
  if (a == kNoSide || b == kNoSide) return Attitude::kNeutral;
  if (a == b) return Attitude::kFriendly;
  if (a == kPlayerSide || b == kPlayerSide) {
    const double standing = world.factions[std::max(a, b)].standing;
    if (standing <= world.rules->standing.hostile) return Attitude::kHostile;
    return standing >= world.rules->standing.friendly ? Attitude::kFriendly : Attitude::kNeutral;
  }
  const FactionDef& one = *world.factions[a].def;
  const FactionDef& other = *world.factions[b].def;
  if (either_lists(one, other, &FactionDef::enemies)) return Attitude::kHostile;
  return either_lists(one, other, &FactionDef::allies) ? Attitude::kFriendly : Attitude::kNeutral;
}

void update_attitudes(World& world) {
  world.attitudes.clear();
  for (Side a = 0; a < world.factions.size(); ++a) {
    for (Side b = 0; b < world.factions.size(); ++b) world.attitudes.push_back(relation(world, a, b));
  }
}

bool has_aggro(const World& world, BodyIndex holder, BodyIndex against) {
  const Aggro& aggro = world.ships[holder].aggro;
  return aggro.enemy.slot == against && world.alive(aggro.enemy) && world.time() < aggro.enemy_until;
}

bool are_with_player(const World& world, BodyIndex a, BodyIndex b) {
  return is_with_player(world, a) && is_with_player(world, b);
}

/// How a script has set `a` toward `b`, if it has.
std::optional<Attitude> staged_attitude(const World& world, BodyIndex a, BodyIndex b) {
  const Ship& ship = world.ships[a];
  if (!ship.is(Trait::kHostile) && !ship.is(Trait::kFriendly)) return std::nullopt;
  if (a == b || !is_with_player(world, b)) return std::nullopt;
  return ship.is(Trait::kHostile) ? Attitude::kHostile : Attitude::kFriendly;
}

void make_enemy(World& world, ShipId ship, ShipId enemy) {
  Aggro& aggro = world.ships[ship.slot].aggro;
  aggro.enemy = enemy;
  aggro.enemy_until = world.time() + world.rules->standing.grudge_time;
}

/// Whether the player's hits on a ship that was no enemy have gone beyond an accident.
bool is_provoked(World& world, ShipId victim, double damage) {
  const StandingRules& rules = world.rules->standing;
  Aggro& aggro = world.ships[victim.slot].aggro;
  if (aggro.annoyance == 0 || world.time() > aggro.annoyed_at + rules.grudge_time) {
    aggro.annoyed_at = world.time();
    aggro.annoyance = 0;
    world.events.emplace_back(ShipWarned{victim, world.bodies.pos[victim.slot]});
  }
  // However hard the first volley was, it counts for no more than half of what a pilot puts up with.
  const bool first_volley = world.time() <= aggro.annoyed_at + kVolley;
  aggro.annoyance = first_volley ? std::min(aggro.annoyance + damage, rules.patience / 2) : aggro.annoyance + damage;
  return aggro.annoyance > rules.patience;
}

/// The few nearest friends that would answer a call for help. The result holds until the next search of the radar.
std::span<const ShipId> allies_in_call(const World& world, ShipId caller, ShipId enemy) {
  const CombatRules& rules = world.rules->combat;
  const auto answers = [&](BodyIndex i) {
    const Ship& ship = world.ships[i];
    const bool busy = world.alive(ship.aggro.enemy) && !world.ships[ship.aggro.enemy.slot].disabled &&
                      world.time() < ship.aggro.enemy_until;
    return ship.ai && !ship.disabled && !busy && i != enemy.slot && !are_with_player(world, i, enemy.slot) &&
           attitude(world, caller.slot, i) == Attitude::kFriendly;
  };
  return nearest_ships(world, caller, rules.call_range, static_cast<std::size_t>(rules.call_limit), answers);
}

}  // namespace

bool is_with_player(const World& world, BodyIndex i) {
  const Ship& ship = world.ships[i];
  if (ship.side == kPlayerSide || (world.player && i == world.player.slot)) return true;
  if (!world.exists(ship.leader)) return false;
  return ship.leader == world.player || (world.player && world.ships[ship.leader.slot].leader == world.player);
}

void stand_down(World& world, ShipId id, ShipId other) {
  Ship& ship = world.ships[id.slot];
  if (ship.aggro.enemy == other) ship.aggro = {};
  if (id == world.player) return;
  if (ship.target == other) ship.target = {};
  if (ship.order.kind == OrderKind::kAttack && ship.order.target == other) ship.order = {OrderKind::kHold};
}

void add_factions(World& world, const std::vector<std::shared_ptr<const FactionDef>>& defs) {
  if (world.factions.empty()) world.factions.resize(kFirstFaction);
  for (const auto& def : defs) {
    if (side_of(world, def.get()) == kNoSide) world.factions.push_back({def, def->standing});
  }
  update_attitudes(world);
}

void reset_standings(World& world) {
  for (Faction& faction : world.factions) faction.standing = faction.def ? faction.def->standing : 0;
  update_attitudes(world);
}

bool is_same_faction(const FactionDef* a, const FactionDef* b) {
  return a == b || (a != nullptr && b != nullptr && a->id == b->id);
}

Side side_of(const World& world, const FactionDef* faction) {
  const auto found = std::ranges::find_if(
      world.factions, [&](const Faction& known) { return is_same_faction(known.def.get(), faction); });
  return found != world.factions.end() ? static_cast<Side>(found - world.factions.begin()) : kNoSide;
}

Attitude side_attitude(const World& world, Side a, Side b) { return world.attitudes[a * world.factions.size() + b]; }

Attitude attitude(const World& world, BodyIndex a, BodyIndex b) {
  if ((world.ships[a].traits | world.ships[b].traits) != 0) {
    if (const auto staged = staged_attitude(world, a, b)) return *staged;
    if (const auto staged = staged_attitude(world, b, a)) return *staged;
  }
  if (has_aggro(world, a, b) || has_aggro(world, b, a)) return Attitude::kHostile;
  if (are_with_player(world, a, b)) return Attitude::kFriendly;
  return side_attitude(world, world.ships[a].side, world.ships[b].side);
}

void set_leader(World& world, ShipId id, ShipId leader) {
  const bool was_with_player = is_with_player(world, id.slot);
  world.ships[id.slot].leader = leader;
  if (was_with_player || !is_with_player(world, id.slot)) return;
  for (const ShipId other : world.ship_slots) {
    if (other == id || !is_with_player(world, other.slot)) continue;
    stand_down(world, id, other);
    stand_down(world, other, id);
  }
  // A shot in flight that was meant for a new friend would start the fight again. With no target, it passes through.
  for (Projectile& shot : world.shots.projectiles) {
    Shooter& by = shot.shooter;
    const bool involved = (by.ship == id || by.target == id) && world.exists(by.ship) && world.exists(by.target);
    if (involved && are_with_player(world, by.ship.slot, by.target.slot)) by.target = {};
  }
}

void lower_standing(World& world, Side side, double standing) {
  if (side < kFirstFaction) return;
  for (Side other = kFirstFaction; other < world.factions.size(); ++other) {
    const Attitude tie = side_attitude(world, side, other);
    const double echo =
        tie == Attitude::kNeutral ? 0 : world.rules->standing.echo * (tie == Attitude::kHostile ? -1 : 1);
    double& own = world.factions[other].standing;
    own = std::clamp(own - standing * (other == side ? 1 : echo), -kMaxStanding, kMaxStanding);
  }
  update_attitudes(world);
}

void add_standing(World& world, Side side, double points) {
  TOWLINE_ASSERT(side < world.factions.size());
  double& standing = world.factions[side].standing;
  standing = std::clamp(standing + points, -kMaxStanding, kMaxStanding);
  update_attitudes(world);
}

void note_attack(World& world, ShipId victim, ShipId attacker, double damage, bool deliberate) {
  if (!world.alive(attacker) || world.ships[victim.slot].disabled) return;
  if (staged_attitude(world, victim.slot, attacker.slot) == Attitude::kFriendly) return;
  if (attitude(world, victim.slot, attacker.slot) != Attitude::kHostile) {
    // A pilot's stray shot is known for one. The player's aim is not, so the player is given some rope.
    if (attacker == world.player ? !is_provoked(world, victim, damage) : !deliberate) return;
    if (attacker == world.player) lower_standing(world, world.ships[victim.slot].side, world.rules->standing.attack);
    world.events.emplace_back(ShipProvoked{victim, attacker, world.bodies.pos[victim.slot]});
  }
  make_enemy(world, victim, attacker);
  Ship& ship = world.ships[victim.slot];
  if (!world.alive(ship.target) && world.visible(attacker)) ship.target = attacker;
}

void apply(World& world, const AddStanding& command) {
  add_standing(world, side_of(world, command.faction.get()), command.points);
}

Refusal check(const World& world, const SetFaction& command) {
  return command.ship == world.player ? tr("the player has no faction") : Refusal();
}

void apply(World& world, const SetFaction& command) {
  Ship& ship = world.ships[command.ship.slot];
  ship.side = side_of(world, command.faction.get());
  ship.aggro = {};
}

Refusal check(const World& world, const CallAllies& command) {
  if (!world.alive(command.enemy)) return tr("the other ship is gone");
  return allies_in_call(world, command.ship, command.enemy).empty() ? tr("nobody answered") : Refusal();
}

void apply(World& world, const CallAllies& command) {
  for (const ShipId ally : allies_in_call(world, command.ship, command.enemy)) make_enemy(world, ally, command.enemy);
}

}  // namespace towline
