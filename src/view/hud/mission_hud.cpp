#include "view/hud/mission_hud.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/maths.hpp"
#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kObjectiveWidth = 250;
constexpr double kUrgent = 30;  // s

void draw_zone(const Frame& frame, Vec2 centre, double radius) {
  constexpr int kDashes = 24;
  for (int i = 0; i < kDashes; ++i) {
    const double angle = kTau * i / kDashes + frame.time() * 0.1;
    frame.canvas.arc(centre, radius, angle, angle + kPi / kDashes, 2, faded(kMissionColour, 0.7));
  }
  frame.glow(centre, radius * 1.3, faded(kMissionColour, 0.12));
}

}  // namespace

void draw_mission_flag(Canvas& canvas, Vec2 at, double radius, Colour colour) {
  canvas.fill(std::array{at + Vec2{0, -radius}, at + Vec2{radius * 0.75, 0}, at + Vec2{0, radius},
                         at + Vec2{-radius * 0.75, 0}},
              colour);
}

void draw_mission_marks(const Frame& frame, const CareerView& career, std::vector<Waypoint>& waypoints) {
  std::vector<Waypoint> marked;
  for (const Guidance& mission : career.missions) {
    for (const Marker& marker : mission.markers) {
      if (!marker.pos || marker.system != frame.snapshot.system->id) continue;
      const ShipView* ship = frame.snapshot.find(marker.ship);
      const Vec2 pos = ship != nullptr ? frame.pos_of(*ship) : *marker.pos;
      std::erase_if(waypoints, [&](const Waypoint& other) { return other.pos == pos; });
      marked.push_back({pos, marker.radius, marker.label, kMissionColour});
      if (!frame.view.sees(pos, marker.radius + 100)) continue;
      const Vec2 at = frame.view.to_screen(pos);
      const double radius = marker.radius * frame.view.zoom;
      if (marker.is_zone) draw_zone(frame, at, radius);
      // A ring tells a place to go to from a ship to catch.
      if (!marker.is_zone && !marker.ship && marker.port.empty()) frame.canvas.arc(at, 9, 0, kTau, 1.5, kMissionColour);
      draw_mission_flag(
          frame.canvas,
          at - Vec2{0, marker.is_zone ? 0 : radius + (ship != nullptr ? 38 : 14) + 2 * direction(frame.time() * 4).x},
          7);
    }
  }
  waypoints.insert(waypoints.begin(), marked.begin(), marked.end());
}

Rect draw_objectives(const Frame& frame, const CareerView& career, double top) {
  constexpr std::size_t kMaxShown = 3;
  constexpr TextStyle kTitle{12, kMissionColour, Align::kLeft, true};
  constexpr TextStyle kBody{13, theme::kInk};
  Rect whole{{theme::kMargin, top}, {}};
  std::size_t shown = 0;
  bool is_top_taken = career.voyage.has_value();
  std::vector<std::reference_wrapper<const Guidance>> missions(career.missions.begin(), career.missions.end());
  std::ranges::stable_partition(missions, [](const Guidance& mission) { return mission.load_in_danger; });
  for (const Guidance& mission : missions) {
    // The top of the screen has room for one objective, and the autopilot takes that room while it flies.
    const bool is_at_top = mission.is_banner && !std::exchange(is_top_taken, true);
    if ((mission.objective.empty() && !mission.suspended) || is_at_top) continue;
    if (shown++ == kMaxShown) break;
    const Colour alert = mission.load_in_danger ? theme::kDanger : theme::kEdge;
    std::vector<Text> lines = frame.text_renderer.wrapped(
        mission.suspended ? tr("Suspended. See the log.") : mission.objective, kBody, kObjectiveWidth - 20);
    lines.resize(std::min<std::size_t>(lines.size(), mission.load_in_danger ? 4 : shown == 1 ? 3 : 2));
    const Rect panel{whole.corner + Vec2{0, whole.size.y},
                     {kObjectiveWidth, 27 + 17 * static_cast<double>(lines.size())}};
    draw_panel(frame.canvas, panel, alert);
    Vec2 at = panel.corner + Vec2{10, 13};
    double room = kObjectiveWidth - 20;
    if (mission.time_left)
      room -= 8 + frame.text_renderer.draw(
                      at + Vec2{room, 0}, countdown_text(*mission.time_left),
                      {12, *mission.time_left < kUrgent ? theme::kDanger : theme::kInk, Align::kRight, true});
    frame.text_renderer.draw(at, mission.title, kTitle, room);
    for (const Text& line : lines)
      frame.text_renderer.draw(at += Vec2{0, 17}, line, {kBody.size, mission.load_in_danger ? alert : kBody.colour});
    whole.size = {kObjectiveWidth, whole.size.y + panel.size.y + 5};
  }
  return whole;
}

}  // namespace towline
