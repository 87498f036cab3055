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

/// The owner of each load that is tied to the player's ship.
std::vector<OwnerId> owners_in_tow(const World& world);

/// The missions that are under way and not quiet: those whose loads are in tow, and then the rest, newest first.
std::vector<const Mission*> shown_missions(const World& world);

/// Where a marker would have the autopilot go, unless the player is there.
std::optional<Destination> destination_for(const World& world, const Marker& marker);

/// The markers of a mission's present stage. A mission that is suspended has none.
std::vector<Marker> markers_for(const World& world, const Mission& mission);

/// The ships that the shown missions point to.
std::vector<ShipId> marked_ships(const World& world);

}  // namespace towline
