#pragma once

#include <string>
#include <vector>

#include "sim/state/career.hpp"

namespace towline {

// The salvage yard where the player is landed. What returns a string returns why not.

/// What the player towed in.
std::vector<ShipId> towed_in(const World& world);

/// What a yard usually pays for something, with its cargo.
double salvage_worth(const World& world, const Ship& ship);

/// What this yard pays now.
Credits salvage_offer(const World& world, ShipId id);

/// To make a hull fit to fly. It is what the ship would then sell for, less what the yard offers for it as it is, so
/// that there is no gain in repairing one only to sell it.
Credits restoration_cost(const World& world, ShipId id);

std::string sell_salvage(World& world, ShipId id);

/// Puts it in the player's hangar here. Its cargo goes to the yard.
std::string restore_hull(World& world, ShipId id);

}  // namespace towline
