#pragma once

#include <string>
#include <vector>

#include "sim/state/career.hpp"

namespace towline {

// Ships that go where the player goes. What returns a string returns why not.

/// In order of rank, wherever they are.
std::vector<ShipId> hired_escorts(const World& world);

/// The ships in play that would land or jump with the player now: hired escorts from any distance, and others that the
/// player leads if they have kept up.
std::vector<ShipId> followers(const World& world);

/// Where a follower of this rank flies, in the player's frame. It is abeam, because the tow is astern.
Vec2 station_for(const World& world, ShipId ship, int rank);

Credits hiring_fee(const World& world, const ShipDef& def);
Credits wage(const World& world, const ShipDef& def);

/// Where the player is landed.
std::string hire(World& world, const std::shared_ptr<const ShipDef>& def);
std::string dismiss(World& world, ShipId escort);

std::string order_escorts(World& world, Duty duty);

/// Before a jump. One that cannot be paid leaves.
void pay_escorts(World& world);

}  // namespace towline
