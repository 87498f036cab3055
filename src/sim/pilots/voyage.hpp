#pragma once

#include <string>

#include "sim/state/career.hpp"

namespace towline {

/// Engages the autopilot, taking off first if need be. Returns why not, if it cannot.
std::string begin_voyage(World& world, const Destination& to);

/// Hands the ship back to the player, if the autopilot has it.
void end_voyage(World& world);

/// Does that if a lane or the port that it was counting on is no longer there.
void check_voyage(World& world);

/// One tick of the autopilot: it steers, jumps, lands, or gives up with a message.
void update_voyage(World& world);

/// The nearest enemy that is close enough to matter to the player, or one whose fire has just hit.
ShipId find_danger(const World& world);

/// The port that the landing key means: the one after that which the autopilot is making for, or else the one chosen on
/// the map, or else the nearest. Null if the system has none.
const PortEntry* port_to_land_at(const World& world);

/// How many times faster than usual the autopilot would have time run.
double time_scale(const World& world);

}  // namespace towline
