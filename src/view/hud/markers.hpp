#pragma once

#include <vector>

#include "view/frame/frame.hpp"
#include "view/world/badges.hpp"

namespace towline {

/// Something worth pointing to when it is off screen.
struct Waypoint {
  Vec2 pos;
  double radius = 0;
  Text name;
  Colour colour;
  std::optional<Badge> badge;
  Priority priority = Priority::kGoal;
};

/// Draws the frame's labels, and an arrow with a name and a distance at the edge of the screen for each waypoint that
/// is out of sight. The highest priorities are placed first, each as near to its place as keeps it off the panels, the
/// subjects and the others. What has no room is left out, and so is a second mention of one place.
void draw_labels_and_markers(const Frame& frame, std::vector<Waypoint> waypoints, Vec2 from);

}  // namespace towline
