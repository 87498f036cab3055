#pragma once

#include <vector>

#include "view/hud/markers.hpp"

namespace towline {

/// A badge over each ship, brackets round the target, and where to aim at it. It adds the target and the nearest ships
/// to `waypoints`.
void draw_ship_marks(const Frame& frame, const PlayerView& player, std::vector<Waypoint>& waypoints);

// These return the area that they cover.
Rect draw_radar(const Frame& frame, const PlayerView& player);
Rect draw_target_panel(const Frame& frame, double top, const PlayerView& player, const TargetView& target);

/// The ship under a point on the screen, other than the player's. Empty if there is none.
ShipId ship_at(const Snapshot& snapshot, const ViewTransform& view, Vec2 point);

/// Returns a few words for a cargo, as in "12 t Ore".
Text cargo_in_brief(const Cargo& cargo);

}  // namespace towline
