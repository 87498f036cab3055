#pragma once

namespace towline {

struct World;

/// While the autopilot flies, peaceful ships and their tows pass under the player's. No course can be shaped round
/// ships that are themselves manoeuvring, and a collision at cruising speed is fatal. Traffic also passes
/// under a ship that is over a port, since everything that lands there makes for the same point.
void separate_traffic(World& world);

/// Lets ordinary traffic pass under every line, since the player can neither foresee nor stop it. That is each ship
/// under power that has an AI pilot or follows the player, and is not the player's own or an enemy of the player.
void pass_traffic_under_lines(World& world);

}  // namespace towline
