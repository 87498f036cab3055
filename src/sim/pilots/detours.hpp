#pragma once

#include "sim/navigation/passage.hpp"
#include "sim/pilots/manoeuvres.hpp"

namespace towline {

/// Describes a ship by itself, leaving out any load. The result refers to `flight`, which must outlive it.
Traveller lone_traveller(const World& world, const FlightState& flight);

/// Bends what a pilot wants, so that the ship goes round structures, other ships' lines and fields that are too strong
/// for it. It changes only the ship's own passage.
void steer_round_barriers(World& world, const FlightState& flight, SteeringGoal& steering);

}  // namespace towline
