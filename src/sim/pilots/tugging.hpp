#pragma once

#include "sim/pilots/helm.hpp"

namespace towline {

/// What a pilot who is ordered to tow wants now. On the way it may fire the harpoon, or let go.
SteeringGoal tow_wish(World& world, ShipId id, const FlightState& helm, const Order& order);

}  // namespace towline
