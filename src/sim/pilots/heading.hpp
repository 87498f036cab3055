#pragma once

#include <optional>
#include <span>

#include "sim/state/career.hpp"
#include "sim/state/event.hpp"

namespace towline {

/// Where the route leads. That is the first of these that there is: the place marked on the map, the goal of a mission
/// whose load is in tow or whose clock is running, a yard for the salvage in tow, and the goal of the newest mission.
std::optional<Destination> heading_of(const World& world);

/// Clears the mark on the map if these events show that the player has hooked a mission's load, so that the route
/// follows that load.
void route_by_hooked_load(World& world, std::span<const Event> events);

}  // namespace towline
