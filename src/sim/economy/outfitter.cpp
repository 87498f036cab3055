#include "sim/economy/outfitter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "content/defs/fitting.hpp"
#include "sim/economy/licence.hpp"
#include "sim/economy/money.hpp"
#include "sim/economy/stock.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

const Ship& own_ship(const World& world) { return world.ships[world.player.slot]; }

/// Takes as much of a bill as the player can pay, and returns that share of it.
double pay_toward(Career& career, Credits bill) {
  const Credits paid = std::min(bill, career.credits);
  transact(career, -paid, Account::kUpkeep);
  return paid == bill ? 1 : static_cast<double>(paid) / static_cast<double>(bill);
}

double upkeep_rate(const World& world) {
  const PortEntry* here = port_of(world);
  return here != nullptr ? here->port().upkeep : 1;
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

double rearm_price(const World& world, const Mount& mount) {
  const int ammo = mount.outfit->weapon.ammo;
  return ammo > 0 ? mount.outfit->price * world.rules->trade.rearm * mount.fired / ammo : 0;
}

Credits refuel_cost(const World& world) {
  const Ship& ship = own_ship(world);
  return to_credits(std::ceil((ship.stats.fuel - ship.fuel) * world.rules->trade.fuel_price * upkeep_rate(world)));
}

Credits repair_cost(const World& world) {
  const Ship& ship = own_ship(world);
  double cost =
      (1 - ship.armour / ship.stats.armour) * ship.def->price * world.rules->trade.repair * upkeep_rate(world);
  for (const Mount& mount : ship.mounts) cost += rearm_price(world, mount);
  return to_credits(std::ceil(cost));
}

std::vector<std::shared_ptr<const OutfitDef>> outfits_for_sale(const World& world, const PortEntry& entry) {
  return stock_of<OutfitDef>(world, entry, [](const OutfitDef& outfit) { return outfit.price; });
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

Refusal loadout_refusal(const World& world, const Stats& stats) {
  const double aboard = tonnes_in(own_ship(world).cargo);
  if (aboard > stats.cargo && has_counted(own_ship(world).cargo))
    return tr("your {} would not fit in a hold of {} t", amount_text(own_ship(world).cargo), exact_text(stats.cargo));
  if (aboard > stats.cargo)
    return tr("your {} t of cargo would not fit in a hold of {} t", verbatim(fmt::to_string(aboard)),
              exact_text(stats.cargo));
  return verbatim(mass_fault(stats));
}

Refusal check(const World& world, const Refuel& /*command*/) {
  if (own_ship(world).fuel >= own_ship(world).stats.fuel) return tr("the tank is full");
  if (world.career->credits > 0 || refuel_cost(world) == 0) return {};
  return tr("you have no money; a beacon will give you the fuel to jump");
}

void apply(World& world, const Refuel& /*command*/) {
  Ship& ship = world.ships[world.player.slot];
  const double share = pay_toward(*world.career, refuel_cost(world));
  ship.fuel = share == 1 ? ship.stats.fuel : mix(ship.fuel, ship.stats.fuel, share);
}

Refusal check(const World& world, const Repair& /*command*/) {
  const Ship& ship = own_ship(world);
  const bool spent = std::ranges::any_of(ship.mounts, [](const Mount& mount) { return mount.fired > 0; });
  if (ship.armour >= ship.stats.armour && !spent) return tr("there is nothing to repair");
  return world.career->credits > 0 || repair_cost(world) == 0 ? Refusal() : tr("you have no money");
}

void apply(World& world, const Repair& /*command*/) {
  Ship& ship = world.ships[world.player.slot];
  const double share = pay_toward(*world.career, repair_cost(world));
  ship.armour = share == 1 ? ship.stats.armour : mix(ship.armour, ship.stats.armour, share);
  for (Mount& mount : ship.mounts) mount.fired -= static_cast<int>(mount.fired * share);
}

Refusal check(const World& world, const Refit& command) {
  const auto& [slot, outfit] = command;
  const PortEntry& entry = *port_of(world);
  const Ship& ship = own_ship(world);
  if (slot < 0 || slot >= std::ssize(ship.def->slots)) return tr("the ship has no such slot");
  if (outfits_for_sale(world, entry).empty()) return tr("{} has no outfitter", tr_data(entry.name()));
  const Mount* old = mount_in(ship, slot);
  if (old == nullptr && !outfit) return tr("the slot is empty");
  if (old != nullptr && old->outfit == outfit) return tr("that is already fitted");
  if (outfit && !is_sold_at(world, entry, *outfit)) return tr("that is not sold at {}", tr_data(entry.name()));
  if (outfit && !fits(*outfit, ship.def->slots[static_cast<std::size_t>(slot)]))
    return tr("that does not fit this slot");
  if (Refusal refusal = outfit ? rank_refusal(world, outfit->rank) : Refusal(); !refusal.empty()) return refusal;
  const Refusal refusal = loadout_refusal(world, stats_with(*ship.def, refitted(ship, slot, outfit)));
  return refusal.empty() ? payment_refusal(*world.career, refit_value(world, slot, outfit.get())) : refusal;
}

void replace_outfit(World& world, int slot, const std::shared_ptr<const OutfitDef>& outfit) {
  Ship& ship = world.ships[world.player.slot];
  std::vector<Mount> mounts = refitted(ship, slot, outfit);
  renumber_lines(world, mounts, slot);
  const double armour_fraction = ship.armour / ship.stats.armour;
  ship.mounts = std::move(mounts);
  ship.shield = ship.energy = HUGE_VAL;
  refresh_stats(world, world.player);
  ship.armour = ship.stats.armour * armour_fraction;
  update_mass(world, world.player);
}

void apply(World& world, const Refit& command) {
  transact(*world.career, refit_value(world, command.slot, command.outfit.get()), Account::kShips);
  replace_outfit(world, command.slot, command.outfit);
}

}  // namespace towline
