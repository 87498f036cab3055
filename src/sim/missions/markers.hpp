#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/missions/goals.hpp"

namespace towline {

// Where missions lead. It follows from each one's stage, with no code.

/// A place or a ship that a mission points to.
struct Marker {
  std::string system;
  std::string port;
  ShipId ship;
  std::optional<Vec2> pos;  ///< Empty for a system as a whole.
  double radius = 0;
  bool is_zone = false;  ///< Something is to be brought within its radius.
  Text label;
};

/// The ships of a mission's goal that have yet to meet it.
std::vector<ShipId> ships_left(const Mission& mission, const StageGoal& goal);

/// The markers of an active mission, with the one to go to first at the front.
std::vector<Marker> markers_for(const World& world, const Mission& mission, const StageGoal& goal);

/// The missions that are under way and not quiet, newest first.
std::vector<const Mission*> shown_missions(const World& world);

/// Where a marker would have the autopilot go, unless the player is there.
std::optional<Destination> destination_for(const World& world, const Marker& marker);

/// The place that is marked on the map, or else the one that the newest mission leads to.
std::optional<Destination> heading_of(const World& world);

}  // namespace towline
