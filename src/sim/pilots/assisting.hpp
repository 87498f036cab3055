#pragma once

#include "sim/pilots/manoeuvres.hpp"
#include "sim/state/tether.hpp"

namespace towline {

// How a tug helps with a load that another is towing.
//
// Several lines on one hull would foul it and one another at every turn. So a helping tug rigs a *bridle*: its line
// runs under the hull to the centre of mass, and the tug flies below the load to change sides. The line still
// stretches, goes slack and parts as any other does.

/// Whether a line is a helping tug's bridle.
bool is_bridled(const World& world, TetherId line);

/// The line that a tug has on a load. It names nothing if there is none.
TetherId line_between(const World& world, ShipId tug, ShipId load);

/// What a tug that has its line on the load wants now, to pull as `order` asks. It rigs the bridle first.
SteeringGoal pull_steering(World& world, const FlightState& flight, TetherId line, const Order& order);

}  // namespace towline
