#include "view/hud/markers.hpp"

#include <algorithm>

#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kInset = 16;

/// Only this many of the nearest places that are no goal are pointed to.
constexpr std::ptrdiff_t kMostPlaces = 3;

bool can_take(const Frame& frame, const Rect& area) {
  const Rect screen = frame.canvas.bounds().grown(-2);
  return screen.contains(area.corner) && screen.contains(area.far_corner()) && frame.hud.is_free(area);
}

void place_label(const Frame& frame, const Label& label) {
  constexpr std::array<Vec2, 11> kShifts{
      {{0, 0}, {0, 1}, {0, -1}, {0, 2}, {0, -2}, {1, 0}, {-1, 0}, {0, 3}, {0, -3}, {1, 2}, {-1, -2}}};
  if (label.text.empty() || !frame.canvas.bounds().grown(40).contains(label.at)) return;
  const Rect wanted = label_area(frame, label.at, label.text, label.style);
  // A name that strays far from its place would mislead.
  for (const Vec2 step : std::span(kShifts).first(label.priority <= Priority::kPlace ? 3 : kShifts.size())) {
    const Vec2 shift{step.x * (wanted.size.x / 2 + 24), step.y * wanted.size.y};
    const Rect area{wanted.corner + shift, wanted.size};
    if (!can_take(frame, area)) continue;
    frame.hud.placed.push_back(area);
    if (label.leader) frame.canvas.line(*label.leader, label.at + shift, 1, faded(label.style.colour, 0.4));
    return draw_label(frame, label.at + shift, label.text, label.style);
  }
}

/// The furthest point from the middle of the screen in a direction that is on screen and not under a panel.
Vec2 edge_point(const Frame& frame, Vec2 toward) {
  const Vec2 middle = frame.canvas.size() / 2;
  double reach = std::min((middle.x - kInset) / std::max(std::abs(toward.x), 1e-9),
                          (middle.y - kInset) / std::max(std::abs(toward.y), 1e-9));
  const auto is_covered = [&](const Rect& panel) { return panel.grown(kInset).contains(middle + toward * reach); };
  while (reach > 60 && std::ranges::any_of(frame.hud.panels, is_covered)) reach -= 3;
  return middle + toward * reach;
}

/// Draws a marker at this bearing from the middle of the screen if there is room, and returns whether there was.
bool try_marker(const Frame& frame, const Waypoint& waypoint, Vec2 bearing, const Text& text) {
  const Vec2 toward = ViewTransform::flipped(unit(waypoint.pos - frame.view.centre));
  const Vec2 tip = edge_point(frame, bearing);
  const double reach = waypoint.badge ? 10 : 6;
  const Rect arrow = Rect{tip - toward * (reach - 1), {}}.grown(reach);
  if (!can_take(frame, arrow)) return false;
  if (!text.empty()) {
    const TextStyle style{12, waypoint.colour, Align::kCentre};
    const Vec2 size = label_area(frame, {}, text, style).size;
    // The label is set back from the arrow, along whichever axis that is the shorter way.
    const double back = std::min((size.x / 2 + reach + 2) / std::max(std::abs(bearing.x), 1e-9),
                                 (size.y / 2 + reach + 2) / std::max(std::abs(bearing.y), 1e-9));
    Vec2 centre = arrow.centre() - bearing * back;
    centre.x = std::max(size.x / 2 + 4, std::min(centre.x, frame.canvas.size().x - size.x / 2 - 4));
    const Rect area = label_area(frame, centre, text, style);
    if (!can_take(frame, area) || area.overlaps(arrow)) return false;
    frame.hud.placed.push_back(area);
    draw_label(frame, centre, text, style);
  }
  frame.hud.placed.push_back(arrow);
  draw_chevron(frame.canvas, tip, toward, waypoint.name.empty() ? 5 : 9, waypoint.colour);
  if (waypoint.badge) draw_badge(frame.canvas, tip - toward * 14, 4.5, *waypoint.badge);
  return true;
}

/// A marker may slide some way along the edge. A goal that still has no room for its words keeps its arrow.
void place_marker(const Frame& frame, const Waypoint& waypoint, Vec2 from) {
  constexpr double kSlide = to_radians(3.5);
  constexpr double kWidestName = 300;
  const Vec2 toward = ViewTransform::flipped(unit(waypoint.pos - frame.view.centre));
  const int slides = waypoint.priority >= Priority::kGoal ? 8 : 2;
  const auto place = [&](const Text& text) {
    for (int i = 0; i <= 2 * slides; ++i) {
      const int steps = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
      if (try_marker(frame, waypoint, rotate(toward, direction(kSlide * steps)), text)) return true;
    }
    return false;
  };
  const Text name = frame.text_renderer.fitted(waypoint.name, {12}, kWidestName);
  const Text text = waypoint.name.empty() ? Text{} : join({name, distance_text(distance(from, waypoint.pos))}, "  ");
  if (!place(text) && waypoint.priority >= Priority::kGoal) place({});
}

/// From far off, a port and its berth are one place, and so are two missions' marks on one ship.
bool repeats(const Waypoint& waypoint, const Waypoint& earlier, Vec2 from) {
  const double apart = distance(waypoint.pos, earlier.pos);
  const bool is_lesser =
      waypoint.priority == Priority::kPlace || (!waypoint.name.empty() && waypoint.name == earlier.name);
  return apart < 1 ||
         (is_lesser && apart < std::max({waypoint.radius, earlier.radius, 0.15 * distance(from, waypoint.pos)}));
}

}  // namespace

void draw_labels_and_markers(const Frame& frame, std::vector<Waypoint> waypoints, Vec2 from) {
  std::erase_if(waypoints,
                [&](const Waypoint& waypoint) { return frame.view.sees(waypoint.pos, waypoint.radius * 0.6); });
  std::ranges::stable_sort(waypoints, std::greater(), [&](const Waypoint& waypoint) {
    return std::pair(waypoint.priority, waypoint.priority == Priority::kPlace ? -distance(from, waypoint.pos) : 0);
  });
  std::vector<Waypoint> shown;
  for (const Waypoint& waypoint : waypoints) {
    if (std::ranges::count(shown, Priority::kPlace, &Waypoint::priority) == kMostPlaces) break;
    if (std::ranges::none_of(shown, [&](const Waypoint& earlier) { return repeats(waypoint, earlier, from); }))
      shown.push_back(waypoint);
  }
  for (const Priority priority :
       {Priority::kUrgent, Priority::kGoal, Priority::kDetail, Priority::kPlace, Priority::kScenery}) {
    for (const Label& label : frame.hud.labels) {
      if (label.priority == priority) place_label(frame, label);
    }
    for (const Waypoint& waypoint : shown) {
      if (waypoint.priority == priority) place_marker(frame, waypoint, from);
    }
  }
}

}  // namespace towline
