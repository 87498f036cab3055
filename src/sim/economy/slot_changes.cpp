#include "sim/economy/slot_changes.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "sim/economy/money.hpp"
#include "sim/economy/outfitter.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

/// Works out which of a hull's slots each mount belongs in, as a bipartite matching that moves few outfits.
class SlotMatching {
 public:
  SlotMatching(const ShipDef& hull, const std::vector<Mount>& mounts)
      : hull_(hull), mounts_(mounts), occupants_(hull.slots.size()) {
    std::vector<std::size_t> displaced;
    for (std::size_t i = 0; i < mounts.size(); ++i) {
      const auto slot = static_cast<std::size_t>(mounts[i].slot);
      if (slot < occupants_.size() && !occupants_[slot] && suits(i, slot)) {
        occupants_[slot] = i;
      } else if (!is_exempt(i)) {
        displaced.push_back(i);
      }
    }
    std::ranges::stable_sort(displaced, std::greater{}, [&](std::size_t i) { return mounts[i].outfit->price; });
    for (const std::size_t i : displaced) {
      std::vector<bool> tried(occupants_.size());
      seat(i, tried);
    }
  }

  /// A mount's new value of `slot`, or nothing if it must come off.
  [[nodiscard]] std::optional<int> slot_of(std::size_t mount) const {
    if (is_exempt(mount)) return mounts_[mount].slot;
    const auto found = std::ranges::find(occupants_, std::optional(mount));
    return found != occupants_.end() ? std::optional(static_cast<int>(found - occupants_.begin())) : std::nullopt;
  }

 private:
  /// A script may fit an outfit in no slot. One whose mod is not loaded stays put, since what it fits is not known.
  [[nodiscard]] bool is_exempt(std::size_t mount) const {
    return mounts_[mount].slot < 0 || mounts_[mount].outfit->missing;
  }

  [[nodiscard]] bool suits(std::size_t mount, std::size_t slot) const {
    if (is_exempt(mount)) return std::cmp_equal(mounts_[mount].slot, slot);
    return fits(*mounts_[mount].outfit, hull_.slots[slot]);
  }

  /// Finds a mount an empty slot, or failing that one whose occupant can move. Returns whether it found one.
  bool seat(std::size_t mount, std::vector<bool>& tried) {
    for (const bool taken : {false, true}) {
      for (std::size_t slot = 0; slot < occupants_.size(); ++slot) {
        const std::optional<std::size_t> occupant = occupants_[slot];
        if (tried[slot] || occupant.has_value() != taken || !suits(mount, slot)) continue;
        tried[slot] = true;
        if (occupant && !seat(*occupant, tried)) continue;
        occupants_[slot] = mount;
        return true;
      }
    }
    return false;
  }

  const ShipDef& hull_;
  const std::vector<Mount>& mounts_;
  std::vector<std::optional<std::size_t>> occupants_;  ///< The mount in each slot.
};

void refund_outfit(World& world, const ShipDef& hull, const OutfitDef& outfit) {
  Career& career = *world.career;
  const Credits refund = std::min(to_credits(std::ceil(outfit.price)), kMaxCredits - career.credits);
  transact(career, refund, Account::kShips);
  post_message(world,
               tr("Your {} no longer has a slot for its {}, so you are paid back {}.", tr_data(hull.name),
                  tr_data(outfit.name), credits_text(refund)),
               true);
}

/// Gives each mount its slot and that slot's place on the hull. Returns the indices of the mounts that are to stay, in
/// their new order.
std::vector<std::size_t> assign_slots(World& world, const ShipDef& hull, std::vector<Mount>& mounts, bool is_players) {
  const std::vector<Mount> before = mounts;
  const SlotMatching matching(hull, before);
  std::vector<std::size_t> kept;
  bool moved = false;
  for (std::size_t i = 0; i < mounts.size(); ++i) {
    Mount& mount = mounts[i];
    const std::optional<int> slot = matching.slot_of(i);
    if (!slot) {
      if (is_players) refund_outfit(world, hull, *mount.outfit);
      continue;
    }
    kept.push_back(i);
    if (std::exchange(mount.slot, *slot) != *slot) {
      moved = true;
      if (is_players)
        post_message(world, tr("Your {} has changed, and its {} is now in another slot.", tr_data(hull.name),
                               tr_data(mount.outfit->name)));
    }
    if (*slot >= 0 && *slot < std::ssize(hull.slots)) mount.at = hull.slots[static_cast<std::size_t>(*slot)].at;
  }
  if (moved) std::ranges::stable_sort(kept, {}, [&](std::size_t i) { return mounts[i].slot; });
  return kept;
}

std::vector<Mount> pick_mounts(const std::vector<Mount>& mounts, const std::vector<std::size_t>& indices) {
  std::vector<Mount> picked;
  for (const std::size_t i : indices) picked.push_back(mounts[i]);
  return picked;
}

void reseat_ship(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  const std::vector<std::size_t> kept =
      assign_slots(world, *ship.def, ship.mounts, world.career && (id == world.player || ship.is_crewed()));
  if (kept.size() == ship.mounts.size() && std::ranges::is_sorted(kept)) return;
  // Harpoons and lines know their launcher by its index among the mounts.
  recall_harpoons(world, id);
  for (const TetherId line : tethers_on(world, id)) {
    Tether& tether = world.tethers[line.slot];
    if (tether.a != id || !tether.harpoon) continue;
    if (const auto found = std::ranges::find(kept, *tether.harpoon); found != kept.end()) {
      tether.harpoon = static_cast<std::uint32_t>(found - kept.begin());
    } else {
      remove_tether(world, line);
    }
  }
  ship.mounts = pick_mounts(ship.mounts, kept);
}

}  // namespace

void reseat_outfits(World& world) {
  for (const ShipId id : world.ship_slots) {
    if (!world.ships[id.slot].def->missing) reseat_ship(world, id);
  }
  if (!world.career) return;
  const auto reseat = [&](StoredShip& stored) {
    if (stored.def->missing) return;
    const std::vector<std::size_t> kept = assign_slots(world, *stored.def, stored.mounts, !stored.adrift);
    stored.mounts = pick_mounts(stored.mounts, kept);
  };
  Career& career = *world.career;
  std::ranges::for_each(career.hangar, reseat);
  std::ranges::for_each(career.adrift, reseat);
  std::ranges::for_each(career.company.stores, reseat, &KeptLoad::ship);
  for (Skipper& skipper : career.company.skippers) {
    if (skipper.posting) reseat(skipper.posting->tug);
  }
}

}  // namespace towline
