#pragma once

#include <array>
#include <memory>
#include <vector>

#include "content/defs/catalog.hpp"
#include "sim/state/career.hpp"
#include "sim/state/command.hpp"

namespace towline {

// Work on the ship that the player flies, at the port where the player is landed.

Credits refuel_cost(const World& world);
/// The cost of mending the armour and replacing spent ammunition.
Credits repair_cost(const World& world);

/// The outfits that a port sells, cheapest first.
std::vector<std::shared_ptr<const OutfitDef>> outfits_for_sale(const World& world, const PortEntry& entry);

bool fits(const OutfitDef& outfit, const Slot& slot);

/// The outfit in one of the hull's slots, or null if the slot is empty.
const Mount* mount_in(const Ship& ship, int slot);

/// The cost of replacing an outfit's spent ammunition.
double rearm_price(const World& world, const Mount& mount);

/// What an outfit sells for, less the cost of its spent ammunition.
Credits resale_value(const World& world, const Mount& mount);

/// The mounts that a ship would have with `outfit` in `slot`. A null outfit leaves the slot empty.
std::vector<Mount> refitted(const Ship& ship, int slot, const std::shared_ptr<const OutfitDef>& outfit);

/// The change in the player's money from that, with whatever was in the slot sold.
Credits refit_value(const World& world, int slot, const OutfitDef* outfit);

/// Why the player's cargo or a ship's mass rules out these stats, or empty.
Refusal loadout_refusal(const World& world, const Stats& stats);

/// Puts an outfit, or none, in a slot of the player's ship, which must be in port. No money changes hands.
void replace_outfit(World& world, int slot, const std::shared_ptr<const OutfitDef>& outfit);

/// Fills the tank, as far as the player's money goes.
struct Refuel {
  static constexpr std::array kForm{"refuel"};
  static constexpr Needs kNeeds = Needs::kPort;
};
Refusal check(const World& world, const Refuel& command);
void apply(World& world, const Refuel& command);

/// Mends the armour and replaces spent ammunition, as far as the player's money goes.
struct Repair {
  static constexpr std::array kForm{"repair"};
  static constexpr Needs kNeeds = Needs::kPort;
};
Refusal check(const World& world, const Repair& command);
void apply(World& world, const Repair& command);

/// Sells what is in a slot, and fits `outfit` there unless that is null.
struct Refit {
  static constexpr std::array kForm{"refit", "slot", "outfit"};
  static constexpr Needs kNeeds = Needs::kPort;
  int slot = 0;
  std::shared_ptr<const OutfitDef> outfit;
};
Refusal check(const World& world, const Refit& command);
void apply(World& world, const Refit& command);

}  // namespace towline
