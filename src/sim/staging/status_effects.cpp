#include "sim/staging/status_effects.hpp"

#include <algorithm>

#include "sim/factions/factions.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

bool is_working(const Ship& ship, const std::string& outfit) {
  const auto mount = std::ranges::find_if(ship.mounts, [&](const Mount& one) { return one.outfit->id == outfit; });
  if (mount == ship.mounts.end() || mount->outfit->missing) return false;
  const auto state = std::ranges::find(ship.handler_states, outfit, &HandlerState::outfit);
  return state == ship.handler_states.end() || state->failed != mount->outfit->fingerprint;
}

bool is_over(const World& world, const StatusEffect& effect) {
  const EffectSource& source = effect.source;
  if (!world.exists(effect.ship) || (effect.until && world.time() >= *effect.until)) return true;
  if (source.mission > kScenarioOwner && find_mission(world, source.mission) == nullptr) return true;
  if (!source.ship) return false;
  if (!world.exists(source.ship) || world.ships[source.ship.slot].def->missing) return true;
  return !source.outfit.empty() && !is_working(world.ships[source.ship.slot], source.outfit);
}

/// Has every pilot and missile lose a ship. Its own escorts keep their stations.
void lose_track_of(World& world, ShipId hidden) {
  for (const ShipId id : world.ship_slots) {
    Ship& ship = world.ships[id.slot];
    if (ship.target == hidden) ship.target = {};
    const bool keeps_station = ship.order.kind == OrderKind::kFollow && ship.leader == hidden;
    if (ship.order.target == hidden && !keeps_station) ship.order = {OrderKind::kHold};
  }
  for (Projectile& shot : world.shots.projectiles) {
    if (shot.shooter.target == hidden) shot.shooter.target = {};
  }
}

void make_peace(World& world, ShipId id) {
  for (const ShipId other : world.ship_slots) {
    if (other == id || !is_with_player(world, other.slot)) continue;
    stand_down(world, id, other);
    stand_down(world, other, id);
  }
}

/// Brings a ship into line with its effects, and the other ships into line with any trait that it has gained.
void refresh_effects(World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  if (ship.def->missing) return;
  const unsigned before = ship.traits;
  const double mass = ship.stats.mass;
  refresh_stats(world, id);
  if (ship.stats.mass != mass) update_mass(world, id);
  const unsigned gained = ship.traits & ~before;
  if ((gained & bit_of(Trait::kHidden)) != 0) lose_track_of(world, id);
  if ((gained & bit_of(Trait::kFriendly)) != 0) make_peace(world, id);
}

void insert_effect(World& world, StatusEffect effect) {
  const auto place = std::ranges::upper_bound(world.status_effects, effect.ship, {}, &StatusEffect::ship);
  world.status_effects.insert(place, std::move(effect));
}

void erase_effects(World& world, ShipId id, FunctionRef<bool(const StatusEffect&)> goes) {
  const auto own = std::ranges::equal_range(world.status_effects, id, {}, &StatusEffect::ship);
  world.status_effects.erase(std::remove_if(own.begin(), own.end(), goes), own.end());
}

/// `is_replaced` finds an effect that the new one would take the place of.
Refusal effect_limit_refusal(const World& world, ShipId id, FunctionRef<bool(const StatusEffect&)> is_replaced) {
  const auto own = std::ranges::equal_range(world.status_effects, id, {}, &StatusEffect::ship);
  if (std::ranges::any_of(own, is_replaced)) return {};
  if (own.size() >= kMaxEffectsOnShip)
    return tr("the limit of {} traits and modifiers on one ship is reached", kMaxEffectsOnShip);
  if (world.status_effects.size() >= kMaxStatusEffects)
    return tr("the limit of {} traits and modifiers is reached", number_text(kMaxStatusEffects));
  return {};
}

}  // namespace

void review_status_effects(World& world) {
  std::vector<ShipId> changed;
  for (StatusEffect& effect : world.status_effects) {
    const Mission* mission = find_mission(world, effect.source.mission);
    const bool in_force = mission == nullptr || mission->state != MissionState::kSuspended;
    if (std::exchange(effect.in_force, in_force) != in_force || is_over(world, effect)) changed.push_back(effect.ship);
  }
  if (changed.empty()) return;
  std::erase_if(world.status_effects, [&](const StatusEffect& effect) { return is_over(world, effect); });
  for (const ShipId id : changed) {
    if (world.exists(id)) refresh_effects(world, id);
  }
}

bool is_valid(const StatEdit& edit) {
  return std::abs(edit.add) <= 1e15 && edit.multiply >= 0 && edit.multiply <= 1000;
}

Refusal check(const World& world, const SetTrait& command) {
  if (command.ship == world.player && (command.trait == Trait::kHostile || command.trait == Trait::kFriendly))
    return tr("the player has no faction");
  const auto is_same = [&](const StatusEffect& old) {
    return old.trait == command.trait && old.source == command.source;
  };
  return command.on ? effect_limit_refusal(world, command.ship, is_same) : Refusal();
}

void apply(World& world, const SetTrait& command) {
  const auto is_attitude = [](std::optional<Trait> trait) {
    return trait == Trait::kHostile || trait == Trait::kFriendly;
  };
  erase_effects(world, command.ship, [&](const StatusEffect& old) {
    // A ship has one attitude, whoever gave it the last.
    if (command.on && is_attitude(command.trait) && is_attitude(old.trait)) return true;
    const bool is_unowned = old.source.mission <= kScenarioOwner && old.source.outfit.empty();
    return old.trait == command.trait && (old.source == command.source || (!command.on && is_unowned));
  });
  if (command.on) insert_effect(world, {.ship = command.ship, .source = command.source, .trait = command.trait});
  refresh_effects(world, command.ship);
}

Refusal check(const World& world, const Modify& command) {
  const auto is_same = [&](const StatusEffect& old) { return !old.trait && old.name == command.name; };
  return command.edits.empty() ? Refusal() : effect_limit_refusal(world, command.ship, is_same);
}

void apply(World& world, const Modify& command) {
  erase_effects(world, command.ship, [&](const StatusEffect& old) { return !old.trait && old.name == command.name; });
  StatusEffect effect{.ship = command.ship, .source = command.source, .name = command.name, .edits = command.edits};
  if (command.seconds) {
    effect.until = world.time() + *command.seconds;
    effect.source = {command.source.mission};
  }
  if (!command.edits.empty()) insert_effect(world, std::move(effect));
  refresh_effects(world, command.ship);
}

void apply(World& world, const Rename& command) { world.ships[command.ship.slot].given_name = command.name; }

}  // namespace towline
