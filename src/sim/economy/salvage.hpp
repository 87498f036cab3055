#pragma once

#include <array>
#include <vector>

#include "sim/state/career.hpp"
#include "sim/state/command.hpp"

namespace towline {

// The salvage yard at the port where the player is landed.

/// The loads that came into port on the lines of the player's party.
std::vector<ShipId> towed_in(const World& world);

/// Why a yard would not buy this if it were towed in, or empty if it would.
Refusal purchase_refusal(const World& world, const PortEntry& yard, const Ship& ship);

/// What a yard usually pays for something, with its cargo.
double salvage_worth(const World& world, const Ship& ship);

/// What this port's yard would pay for a load now.
Credits salvage_offer(const World& world, ShipId id);

/// To make a hull fit to fly. It is what the ship would then sell for, less what the yard offers for it as it is, so
/// that there is no gain in repairing one only to sell it.
Credits restoration_cost(const World& world, ShipId id);

struct SellSalvage {
  static constexpr std::array kForm{"sell_salvage", "load"};
  static constexpr Needs kNeeds = Needs::kPort;
  ShipId load;
};
Refusal check(const World& world, const SellSalvage& command);
void apply(World& world, const SellSalvage& command);

/// Makes a towed ship fit to fly, and puts it in the player's hangar here. Its cargo goes to the yard.
struct RestoreHull {
  static constexpr std::array kForm{"restore_hull", "load"};
  static constexpr Needs kNeeds = Needs::kPort;
  ShipId load;
};
Refusal check(const World& world, const RestoreHull& command);
void apply(World& world, const RestoreHull& command);

}  // namespace towline
