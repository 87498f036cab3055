#include "sim/economy/locker.hpp"

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "content/defs/fitting.hpp"
#include "sim/economy/money.hpp"
#include "sim/economy/outfitter.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxFitted = 128;

/// Returns a mount in the first free slot that takes the outfit, or else in no slot.
Mount new_mount(const Ship& ship, const std::shared_ptr<const OutfitDef>& outfit) {
  for (int index = 0; const Slot& slot : ship.def->slots) {
    if (fits(*outfit, slot) && mount_in(ship, index) == nullptr) return {outfit, slot.at, index};
    ++index;
  }
  return {outfit};
}

bool is_in_locker(const World& world, const std::shared_ptr<const OutfitDef>& outfit) {
  return std::ranges::count(world.career->locker, outfit) > 0;
}

void take_from_locker(World& world, const std::shared_ptr<const OutfitDef>& outfit) {
  world.career->locker.erase(std::ranges::find(world.career->locker, outfit));
}

Refusal locker_refusal(const World& world, const std::shared_ptr<const OutfitDef>& outfit) {
  return is_in_locker(world, outfit) ? Refusal() : tr("that is not in your locker");
}

Refusal full_locker_refusal(const World& world) {
  if (world.career->locker.size() < kMaxInLocker) return {};
  return tr("the limit of {} outfits in the locker is reached", kMaxInLocker);
}

/// The locker keeps no count of rounds, so a weapon is reloaded as it goes in.
Credits reload_cost(const World& world, int slot) {
  const Mount* old = mount_in(world.ships[world.player.slot], slot);
  return old != nullptr ? to_credits(std::ceil(rearm_price(world, *old))) : 0;
}

}  // namespace

/// Harpoons and lines know their launcher by its index among the mounts, so they are renumbered.
void remove_mount(World& world, ShipId id, std::uint32_t index) {
  recall_harpoons(world, id);
  for (const TetherId line : tethers_on(world, id)) {
    Tether& tether = world.tethers[line.slot];
    if (tether.a != id || !tether.harpoon || *tether.harpoon < index) continue;
    *tether.harpoon == index ? remove_tether(world, line) : static_cast<void>(--*tether.harpoon);
  }
  std::vector<Mount>& mounts = world.ships[id.slot].mounts;
  mounts.erase(mounts.begin() + index);
  refresh_stats(world, id);
  update_mass(world, id);
}

int outfits_owned(const World& world, const OutfitDef& outfit) {
  if (!world.exists(world.player)) return 0;
  const auto is_it = [&](const std::shared_ptr<const OutfitDef>& other) { return other->id == outfit.id; };
  const auto fitted = std::ranges::count_if(world.ships[world.player.slot].mounts, is_it, &Mount::outfit);
  return static_cast<int>(fitted + (world.career ? std::ranges::count_if(world.career->locker, is_it) : 0));
}

Refusal check(const World& world, const Fit& command) {
  const Ship& ship = world.ships[command.ship.slot];
  if (ship.def->kind != HullKind::kShip) return tr("an object has no outfits");
  if (command.outfit->kind == OutfitKind::kFind) return tr("a find goes in no slot");
  if (ship.mounts.size() >= kMaxFitted) return tr("the limit of {} outfits on one ship is reached", kMaxFitted);
  std::vector<Mount> mounts = ship.mounts;
  mounts.push_back(new_mount(ship, command.outfit));
  const Stats stats = stats_with(*ship.def, mounts);
  if (command.ship != world.player) return verbatim(mass_fault(stats));
  return mounts.back().slot < 0 ? tr("the ship has no free slot for it") : loadout_refusal(world, stats);
}

/// The new mount goes last, so that harpoons and lines keep the indices of their launchers.
void apply(World& world, const Fit& command) {
  Ship& ship = world.ships[command.ship.slot];
  const Stats before = ship.stats;
  ship.mounts.push_back(new_mount(ship, command.outfit));
  refresh_stats(world, command.ship);
  update_mass(world, command.ship);
  ship.armour += std::max(ship.stats.armour - before.armour, 0.0);
}

Refusal check(const World& world, const GiveOutfit& command) {
  return check(world, Fit{world.player, command.outfit}).empty() ? Refusal() : full_locker_refusal(world);
}

void apply(World& world, const GiveOutfit& command) {
  const Text name = tr_data(command.outfit->name);
  if (const Fit fit{world.player, command.outfit}; check(world, fit).empty()) {
    apply(world, fit);
    return post_message(world, tr("Fitted: {}.", name));
  }
  world.career->locker.push_back(command.outfit);
  post_message(world, tr("In your locker: {}. It can be fitted in any port.", name));
}

Refusal check(const World& world, const TakeOutfit& command) {
  if (is_in_locker(world, command.outfit)) return {};
  const Ship& ship = world.ships[world.player.slot];
  std::vector<Mount> mounts = ship.mounts;
  const auto found = std::ranges::find(mounts, command.outfit, &Mount::outfit);
  if (found == mounts.end()) return tr("you have no such outfit");
  mounts.erase(found);
  return loadout_refusal(world, stats_with(*ship.def, mounts));
}

void apply(World& world, const TakeOutfit& command) {
  if (is_in_locker(world, command.outfit)) return take_from_locker(world, command.outfit);
  const std::vector<Mount>& mounts = world.ships[world.player.slot].mounts;
  const auto found = std::ranges::find(mounts, command.outfit, &Mount::outfit);
  remove_mount(world, world.player, static_cast<std::uint32_t>(found - mounts.begin()));
}

Refusal check(const World& world, const Equip& command) {
  const auto& [slot, outfit] = command;
  const Ship& ship = world.ships[world.player.slot];
  if (slot < 0 || slot >= std::ssize(ship.def->slots)) return tr("the ship has no such slot");
  if (!outfit && mount_in(ship, slot) == nullptr) return tr("the slot is empty");
  if (Refusal refusal = outfit ? locker_refusal(world, outfit) : full_locker_refusal(world); !refusal.empty())
    return refusal;
  if (outfit && !fits(*outfit, ship.def->slots[static_cast<std::size_t>(slot)]))
    return tr("that does not fit this slot");
  const Refusal refusal = loadout_refusal(world, stats_with(*ship.def, refitted(ship, slot, outfit)));
  return refusal.empty() ? payment_refusal(*world.career, -reload_cost(world, slot)) : refusal;
}

void apply(World& world, const Equip& command) {
  transact(*world.career, -reload_cost(world, command.slot), Account::kUpkeep);
  if (command.outfit) take_from_locker(world, command.outfit);
  if (const Mount* old = mount_in(world.ships[world.player.slot], command.slot))
    world.career->locker.push_back(old->outfit);
  replace_outfit(world, command.slot, command.outfit);
}

Refusal check(const World& world, const SellOutfit& command) {
  if (Refusal refusal = locker_refusal(world, command.outfit); !refusal.empty()) return refusal;
  const PortEntry& entry = *port_of(world);
  if (outfits_for_sale(world, entry).empty()) return tr("{} has no outfitter", tr_data(entry.name()));
  return payment_refusal(*world.career, resale_value(world, Mount{command.outfit}));
}

void apply(World& world, const SellOutfit& command) {
  transact(*world.career, resale_value(world, Mount{command.outfit}), Account::kShips);
  take_from_locker(world, command.outfit);
}

}  // namespace towline
