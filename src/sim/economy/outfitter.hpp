#pragma once

#include <string>
#include <vector>

#include "sim/state/career.hpp"

namespace towline {

// Work on the ship that the player flies, where the player is landed. What returns a string returns why not.

Credits refuel_cost(const World& world);
/// For armour and ammunition together.
Credits repair_cost(const World& world);

/// As far as the player's money goes.
std::string refuel(World& world);
std::string repair(World& world);

/// Cheapest first.
std::vector<std::shared_ptr<const OutfitDef>> outfits_for_sale(const Catalog& catalog, const PortEntry& port_entry);

bool fits(const OutfitDef& outfit, const Slot& slot);

/// Null if the slot is empty.
const Mount* mount_in(const Ship& ship, int slot);

/// Less its spent ammunition.
Credits resale_value(const World& world, const Mount& mount);

/// The ship's outfits with this one in this slot, or with null none.
std::vector<Mount> refitted(const Ship& ship, int slot, const std::shared_ptr<const OutfitDef>& outfit);

/// The change in the player's money from that, with whatever was in the slot sold.
Credits refit_value(const World& world, int slot, const OutfitDef* outfit);

/// Why the player's cargo or a ship's mass rules out these stats, or empty.
std::string loadout_refusal(const World& world, const Stats& stats);

std::string refit(World& world, int slot, const std::shared_ptr<const OutfitDef>& outfit);

}  // namespace towline
