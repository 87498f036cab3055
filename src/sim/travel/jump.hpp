#pragma once

#include <vector>

#include "sim/state/career.hpp"

namespace towline {

/// Gives a ship this place and velocity, and shifts whatever is tied to it by as much.
void move_rig(World& world, ShipId ship, Vec2 pos, Vec2 vel);

/// Sends a ship and whatever is tied to it in from a jump along the unit vector `ahead`, so that it has slowed by about
/// the time that it reaches `stop`.
void arrive(World& world, ShipId ship, Vec2 stop, Vec2 ahead);

/// Of everything that is tied to the player's ship.
double tow_mass(const World& world);

/// For the player's next jump, with the tow.
double jump_fuel(const World& world);

/// The player, the followers, and whatever any of them has in tow. Other ships' lines on any of those are cut.
std::vector<ShipId> gather_party(World& world);

/// Puts another system in play. Of the ships in this one, `party` comes along, those that somebody keeps wait here, and
/// the rest are forgotten.
void change_system(World& world, const std::shared_ptr<const SystemDef>& system, const std::vector<ShipId>& party);

/// Takes the player's party down a lane, for which there must be the fuel.
void jump(World& world, const Lane& lane);

}  // namespace towline
