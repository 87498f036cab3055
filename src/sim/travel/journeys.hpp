#pragma once

#include <array>

#include "sim/state/command.hpp"

namespace towline {

// Ships other than the player's that travel to another place, and are still there when the player comes.

/// Event: `ship` has reached the place that it was told to travel to.
struct ShipArrived {
  ShipId ship;
  Destination place;
};

/// Ends the leg of a ship in play that has the order to travel, if the ship has reached the beacon or the port.
void update_journey(World& world, ShipId id);

/// Sends on at once the ships in play that are making for a beacon, because the player is about to leave the system.
void finish_journeys(World& world);

/// The ship flies to the first beacon of its route, and is then at once at the far end of the route. A ship that is in
/// another system than the player goes at once. A ship that nobody keeps is gone after its jump.
struct BeginJourney {
  static constexpr std::array kForm{"begin_journey", "ship", "to"};
  ShipId ship;
  Destination to;
};
Refusal check(const World& world, const BeginJourney& command);
void apply(World& world, const BeginJourney& command);

}  // namespace towline
