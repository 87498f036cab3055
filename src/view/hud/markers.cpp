#include "view/hud/markers.hpp"

#include <algorithm>
#include <tuple>

#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kInset = 16;

bool overlaps_any(const Rect& a, const std::vector<Rect>& others) {
  return std::ranges::any_of(others, [&](const Rect& b) { return a.overlaps(b); });
}

/// The furthest point from the middle of the screen in a direction that is on screen and not under a panel.
Vec2 edge_point(const Frame& frame, Vec2 toward, const std::vector<Rect>& panels) {
  const Vec2 middle = frame.canvas.size() / 2;
  double reach = std::min((middle.x - kInset) / std::max(std::abs(toward.x), 1e-9),
                          (middle.y - kInset) / std::max(std::abs(toward.y), 1e-9));
  while (reach > 60 && overlaps_any(Rect{middle + toward * reach, {}}.grown(kInset), panels)) reach -= 2;
  return middle + toward * reach;
}

}  // namespace

void draw_edge_markers(const Frame& frame, const std::vector<Waypoint>& waypoints, Vec2 from,
                       std::vector<Rect> panels) {
  const std::vector<Rect> fixed = panels;
  std::vector<std::tuple<Vec2, Text, TextStyle>> labels;
  for (const Waypoint& waypoint : waypoints) {
    if (frame.view.sees(waypoint.pos, waypoint.radius * 0.6)) continue;
    const Vec2 toward = ViewTransform::flipped(unit(waypoint.pos - frame.view.centre));
    const Vec2 tip = edge_point(frame, toward, fixed);
    draw_chevron(frame.canvas, tip, toward, waypoint.name.empty() ? 5 : 9, waypoint.colour);
    if (waypoint.badge) draw_badge(frame.canvas, tip - toward * 15, 5, *waypoint.badge);
    if (waypoint.name.empty()) continue;

    const TextStyle style{12, waypoint.colour, Align::kCentre};
    const Text text = join(
        {frame.text_renderer.fitted(waypoint.name, style, 160), distance_text(distance(from, waypoint.pos))}, "  ");
    const Vec2 size{frame.text_renderer.width(text, style), 14};
    // The label is set back from the arrow by as much as it reaches toward the arrow.
    const double clearance =
        std::min((size.x / 2 + 8) / std::max(std::abs(toward.x), 1e-9), 16 / std::max(std::abs(toward.y), 1e-9));
    Vec2 centre = tip - toward * (clearance + (waypoint.badge ? 20 : 10));
    centre.x = std::clamp(centre.x, size.x / 2 + 6, frame.canvas.size().x - size.x / 2 - 6);
    Rect area{centre - size / 2, size};
    for (int tries = 0; tries < 2 && overlaps_any(area, panels); ++tries)
      area.corner.y += toward.y > 0 ? -kInset : kInset;
    if (overlaps_any(area, panels)) continue;
    labels.emplace_back(area.centre(), text, style);
    panels.push_back(area);
  }
  // Labels are drawn last, so that no arrow covers one.
  for (const auto& [centre, text, style] : labels) draw_label(frame, centre, text, style);
}

}  // namespace towline
