#pragma once

#include <vector>

#include "view/frame/frame.hpp"
#include "view/hud/markers.hpp"

namespace towline {

/// The names of planets, stations and fields, and the beacons. It adds those worth pointing to to `waypoints`.
void draw_places(const Frame& frame, const SystemDef& system, std::vector<Waypoint>& waypoints);

/// A ring that closes on the player's ship as its jump drive charges.
void draw_jump_charge(const Frame& frame, const PlayerView& player, const CareerView& career);

/// Where the player is and is going, the money, and the escorts. Returns the area that it covers.
Rect draw_career_panel(const Frame& frame, const CareerView& career);

/// Returns the name of the destination's port, or else of its system.
Text name_of(const Catalog& catalog, const Destination& place);

/// Returns the label of a lane's beacon, as in "To Alder".
Text beacon_label(const Lane& lane);

}  // namespace towline
