#pragma once

#include "sim/pilots/manoeuvres.hpp"

namespace towline {

/// Closes on the order's target, and fires the harpoon when it will bite.
SteeringGoal hook_steering(World& world, ShipId id, const FlightState& flight, const Order& order);

/// What a pilot who is ordered to tow wants now. On the way it may fire the harpoon, or let go.
SteeringGoal tow_steering(World& world, ShipId id, const FlightState& flight, const Order& order);

}  // namespace towline
