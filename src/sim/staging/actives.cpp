#include "sim/staging/actives.hpp"

#include <algorithm>

#include "sim/flight/hull.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

void switch_off(World& world, Activation& activation) {
  activation.on = false;
  activation.until = world.time() + activation.outfit->active->cooldown;
  world.ship_calls.push_back({activation.ship, activation.outfit->id, "deactivate"});
}

}  // namespace

std::vector<std::shared_ptr<const OutfitDef>> active_outfits(const Ship& ship) {
  std::vector<std::shared_ptr<const OutfitDef>> outfits;
  for (const Mount& mount : ship.mounts) {
    if (mount.outfit->active && !mount.outfit->id.empty() && std::ranges::count(outfits, mount.outfit) == 0)
      outfits.push_back(mount.outfit);
  }
  return outfits;
}

const Activation* find_activation(const World& world, ShipId ship, const OutfitDef& outfit) {
  for (const Activation& activation : std::ranges::equal_range(world.activations, ship, {}, &Activation::ship)) {
    if (activation.outfit->id == outfit.id) return &activation;
  }
  return nullptr;
}

void update_activations(World& world) {
  // Half a tick is added so that a due time falls on the nearest tick.
  const double now = world.time() + world.dt() / 2;
  std::erase_if(world.activations, [&](const Activation& activation) {
    return !world.exists(activation.ship) || !activation.outfit->active || (!activation.on && now >= activation.until);
  });
  for (Activation& activation : world.activations) {
    if (!activation.on) continue;
    Ship& ship = world.ships[activation.ship.slot];
    const double drain = activation.outfit->active->drain * world.dt();
    const bool can_go_on = world.alive(activation.ship) && !ship.disabled && ship.energy >= drain &&
                           now < activation.until && has_outfit(ship, activation.outfit->id);
    can_go_on ? static_cast<void>(ship.energy -= drain) : switch_off(world, activation);
  }
}

void cancel_activation(World& world, ShipId ship, const OutfitDef& outfit) {
  const Activation* found = find_activation(world, ship, outfit);
  if (found == nullptr || !outfit.active || !world.exists(ship)) return;
  world.activations.erase(world.activations.begin() + (found - world.activations.data()));
  Ship& user = world.ships[ship.slot];
  user.energy = std::min(user.energy + outfit.active->energy, user.stats.energy);
}

Refusal check(const World& world, const Activate& command) {
  const Ship& ship = world.ships[command.ship.slot];
  const OutfitDef& outfit = *command.outfit;
  if (!outfit.active || !has_outfit(ship, outfit.id)) return tr("the ship has no such active outfit");
  if (ship.disabled) return tr("the ship is disabled");
  if (in_transit(world.bodies, command.ship.slot)) return tr("the ship is still slowing from its jump");
  if (const Activation* used = find_activation(world, command.ship, outfit))
    return used->on ? tr("it is already on")
                    : tr("it is ready in {} s", number_text(std::ceil(used->until - world.time())));
  return ship.energy < outfit.active->energy ? tr("it needs {} energy", number_text(outfit.active->energy)) : Refusal();
}

void apply(World& world, const Activate& command) {
  const ActiveSpec& spec = *command.outfit->active;
  const bool stays_on = spec.duration > 0;
  world.ships[command.ship.slot].energy -= spec.energy;
  world.activations.insert(
      std::ranges::upper_bound(world.activations, command.ship, {}, &Activation::ship),
      {command.ship, command.outfit, stays_on, world.time() + (stays_on ? spec.duration : spec.cooldown)});
  world.ship_calls.push_back({command.ship, command.outfit->id, "activate"});
  world.events.emplace_back(OutfitActivated{command.ship, world.bodies.pos[command.ship.slot]});
}

Refusal check(const World& world, const Deactivate& command) {
  const Activation* used = find_activation(world, command.ship, *command.outfit);
  return used != nullptr && used->on && used->outfit->active ? Refusal() : tr("it is not on");
}

void apply(World& world, const Deactivate& command) {
  const auto index = find_activation(world, command.ship, *command.outfit) - world.activations.data();
  switch_off(world, world.activations[static_cast<std::size_t>(index)]);
}

}  // namespace towline
