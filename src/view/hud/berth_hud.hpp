#pragma once

#include <optional>
#include <vector>

#include "view/frame/frame.hpp"
#include "view/hud/markers.hpp"

namespace towline {

/// Draws the berths and the hard places, under the ships. Adds the berth that a load is bound for to `waypoints`.
void draw_berths(const Frame& frame, std::vector<Waypoint>& waypoints);

/// Whether the player is flying a load by hand, and it is near enough to its berth for the guide.
bool is_berthing(const Snapshot& snapshot);

/// Draws that guide at the right of the screen, and returns its area.
Rect draw_berth_panel(const Frame& frame, double top, const CueView& cue);

/// Says for a moment, beside a load, what has just lost or won marks.
void draw_handling_notes(const Frame& frame);

}  // namespace towline
