#pragma once

#include "snapshot/guidance.hpp"
#include "view/frame/frame.hpp"
#include "view/hud/markers.hpp"

namespace towline {

inline constexpr Colour kMissionColour = rgb(0xffe27a);

/// Rings what the missions mark in this system, and adds it to the front of `waypoints`.
void draw_mission_marks(const Frame& frame, const CareerView& career, std::vector<Waypoint>& waypoints);

/// The missions' objectives, from `top` down the left of the screen. Returns the area that they cover.
Rect draw_objectives(const Frame& frame, const CareerView& career, double top);

/// A mission's mark on a map.
void draw_mission_flag(Canvas& canvas, Vec2 at, double radius, Colour colour = kMissionColour);

}  // namespace towline
