#include "sim/economy/outfitter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "content/defs/catalog.hpp"
#include "content/defs/fitting.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"

namespace towline {
namespace {

const Ship& own_ship(const World& world) { return world.ships[world.player.slot]; }

double rearm_price(const World& world, const Mount& mount) {
  const int ammo = mount.outfit->weapon.ammo;
  return ammo > 0 ? mount.outfit->price * world.rules->trade.rearm * mount.fired / ammo : 0;
}

/// Takes as much of a bill as the player can pay, and returns that share of it.
double pay_toward(Career& career, Credits bill) {
  const Credits paid = std::min(bill, career.credits);
  career.credits -= paid;
  return paid == bill ? 1 : static_cast<double>(paid) / static_cast<double>(bill);
}

/// A line knows its harpoon by its place among the mounts, which a refit shifts.
void renumber_lines(World& world, const std::vector<Mount>& mounts, int changed_slot) {
  const Ship& ship = own_ship(world);
  for (const TetherId id : tethers_on(world, world.player)) {
    Tether& tether = world.tethers[id.slot];
    if (tether.a != world.player || !tether.harpoon) continue;
    const int slot = ship.mounts[*tether.harpoon].slot;
    if (slot == changed_slot) {
      remove_tether(world, id);
    } else if (slot >= 0) {
      tether.harpoon = static_cast<std::uint32_t>(std::ranges::find(mounts, slot, &Mount::slot) - mounts.begin());
    }
  }
}

}  // namespace

Credits refuel_cost(const World& world) {
  const Ship& ship = own_ship(world);
  return to_credits(std::ceil((ship.stats.fuel - ship.fuel) * world.rules->trade.fuel_price));
}

Credits repair_cost(const World& world) {
  const Ship& ship = own_ship(world);
  double cost = (1 - ship.armour / ship.stats.armour) * ship.def->price * world.rules->trade.repair;
  for (const Mount& mount : ship.mounts) cost += rearm_price(world, mount);
  return to_credits(std::ceil(cost));
}

std::string refuel(World& world) {
  Ship& ship = world.ships[world.player.slot];
  if (ship.fuel >= ship.stats.fuel) return "the tank is full";
  const double share = pay_toward(*world.career, refuel_cost(world));
  ship.fuel = share == 1 ? ship.stats.fuel : mix(ship.fuel, ship.stats.fuel, share);
  return share > 0 ? "" : "you have no money; a beacon will give you the fuel to jump";
}

std::string repair(World& world) {
  Ship& ship = world.ships[world.player.slot];
  const bool spent = std::ranges::any_of(ship.mounts, [](const Mount& mount) { return mount.fired > 0; });
  if (ship.armour >= ship.stats.armour && !spent) return "there is nothing to repair";
  const double share = pay_toward(*world.career, repair_cost(world));
  ship.armour = share == 1 ? ship.stats.armour : mix(ship.armour, ship.stats.armour, share);
  for (Mount& mount : ship.mounts) mount.fired -= static_cast<int>(mount.fired * share);
  return share > 0 ? "" : "you have no money";
}

std::vector<std::shared_ptr<const OutfitDef>> outfits_for_sale(const Catalog& catalog, const PortEntry& port_entry) {
  return sold_at<OutfitDef>(catalog, port_entry, [](const OutfitDef& outfit) { return outfit.price; });
}

bool fits(const OutfitDef& outfit, const Slot& slot) {
  return slot_for(outfit.kind) == slot.kind && outfit.size <= slot.size;
}

const Mount* mount_in(const Ship& ship, int slot) {
  const auto found = std::ranges::find(ship.mounts, slot, &Mount::slot);
  return found != ship.mounts.end() ? &*found : nullptr;
}

Credits resale_value(const World& world, const Mount& mount) {
  return to_credits(std::floor(mount.outfit->price * world.rules->trade.outfit_resale - rearm_price(world, mount)));
}

std::vector<Mount> refitted(const Ship& ship, int slot, const std::shared_ptr<const OutfitDef>& outfit) {
  std::vector<Mount> mounts = ship.mounts;
  std::erase_if(mounts, [&](const Mount& mount) { return mount.slot == slot; });
  if (outfit) {
    mounts.insert(std::ranges::find_if(mounts, [&](const Mount& mount) { return mount.slot > slot; }),
                  {outfit, ship.def->slots[static_cast<std::size_t>(slot)].at, slot});
  }
  return mounts;
}

Credits refit_value(const World& world, int slot, const OutfitDef* outfit) {
  const Mount* old = mount_in(own_ship(world), slot);
  return (old != nullptr ? resale_value(world, *old) : 0) -
         (outfit != nullptr ? to_credits(std::ceil(outfit->price)) : 0);
}

std::string loadout_refusal(const World& world, const Stats& stats) {
  const double aboard = tonnes_in(own_ship(world).cargo);
  if (aboard > stats.cargo)
    return fmt::format("your {} t of cargo would not fit in a hold of {:g} t", aboard, stats.cargo);
  return mass_fault(stats);
}

std::string refit(World& world, int slot, const std::shared_ptr<const OutfitDef>& outfit) {
  const PortEntry& port_entry = *port_of(world);
  Ship& ship = world.ships[world.player.slot];
  if (slot < 0 || slot >= std::ssize(ship.def->slots)) return "the ship has no such slot";
  if (outfits_for_sale(*world.catalog, port_entry).empty())
    return fmt::format("{} has no outfitter", port_entry.name());
  const Mount* old = mount_in(ship, slot);
  if (old == nullptr && !outfit) return "the slot is empty";
  if (old != nullptr && old->outfit == outfit) return "that is already fitted";
  if (outfit && !port_entry.answers_to(outfit->sold_at))
    return fmt::format("that is not sold at {}", port_entry.name());
  if (outfit && !fits(*outfit, ship.def->slots[static_cast<std::size_t>(slot)])) return "that does not fit this slot";

  std::vector<Mount> mounts = refitted(ship, slot, outfit);
  std::string refusal = loadout_refusal(world, stats_with(*ship.def, mounts));
  if (refusal.empty()) refusal = transact(*world.career, refit_value(world, slot, outfit.get()));
  if (!refusal.empty()) return refusal;

  renumber_lines(world, mounts, slot);
  const double armour_fraction = ship.armour / ship.stats.armour;
  ship.mounts = std::move(mounts);
  ship.shield = ship.energy = HUGE_VAL;
  refresh_stats(world, world.player);
  ship.armour = ship.stats.armour * armour_fraction;
  update_mass(world, world.player);
  return "";
}

}  // namespace towline
