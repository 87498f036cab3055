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
};

/// Arrows round the edge of the screen, each with a name and a distance. They keep clear of `panels`, and a label
/// that would cover an earlier one is left out.
void draw_edge_markers(const Frame& frame, const std::vector<Waypoint>& waypoints, Vec2 from, std::vector<Rect> panels);

}  // namespace towline
