#pragma once

#include <optional>
#include <vector>

#include "view/frame/frame.hpp"
#include "view/hud/markers.hpp"

namespace towline {

/// Draws the berths and the hard places, under the ships. Adds the berth that a load is bound for to `waypoints`.
void draw_berths(const Frame& frame, std::vector<Waypoint>& waypoints);

/// Draws the load's speed and line, once it is near its berth, in a panel with its bottom left corner at `foot`.
/// Returns the area that it covers.
std::optional<Rect> draw_berth_panel(const Frame& frame, Vec2 foot, const CueView& cue);

/// Says for a moment, beside a load, what has just lost or won marks.
void draw_handling_notes(const Frame& frame);

}  // namespace towline
