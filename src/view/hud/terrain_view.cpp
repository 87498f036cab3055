#include "view/hud/terrain_view.hpp"

#include <algorithm>
#include <cmath>

#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"
#include "view/world/force_fields.hpp"
#include "view/world/zones.hpp"

namespace towline {
namespace {

struct Disc {
  Vec2 pos;
  double radius = 0;
};

/// Returns the points of as much of a ring as lies within `window`. A ring can be a million times wider than the
/// screen, so drawing all of it would leave the part that shows as one straight side in the wrong place.
std::vector<Vec2> ring_within(const Disc& ring, const Disc& window) {
  constexpr int kSides = 96;
  const double apart = distance(ring.pos, window.pos);
  const double gap = std::abs(apart - ring.radius);
  if (gap >= window.radius) return {};
  // This is the law of cosines, in the half-angle form that stays accurate for a huge ring.
  const double sine_squared = (square(window.radius) - square(gap)) / (4 * apart * ring.radius);
  const double half = sine_squared < 1 ? 2 * std::asin(std::sqrt(sine_squared)) : kPi;
  const double middle = angle_of(window.pos - ring.pos);
  std::vector<Vec2> points;
  for (int i = 0; i <= kSides; ++i)
    points.push_back(ring.pos + direction(middle + half * (2.0 * i / kSides - 1)) * ring.radius);
  return points;
}

void draw_ring(Canvas& canvas, const Disc& ring, const Disc& window, FunctionRef<Vec2(Vec2)> place, double width,
               Colour colour) {
  std::vector<Vertex> path;
  for (const Vec2 point : ring_within(ring, window)) path.push_back({place(point), colour});
  if (!path.empty()) canvas.path(path, width);
}

/// Writes words by the part of a field's edge that is nearest to the middle of the screen.
void label_field_edge(const Frame& frame, const Disc& edge, Colour colour, const Text& words) {
  const auto place = [&](Vec2 pos) { return frame.view.to_screen(pos); };
  if (edge.radius * frame.view.zoom < 30) return;
  const Vec2 outward = unit(frame.view.centre - edge.pos, {0, 1});
  // The words stand a little way round the edge, where the ship does not cross them.
  const Vec2 way = rotate(outward, direction(std::min(170 / (edge.radius * frame.view.zoom), 1.0)));
  // They stand outside it too, because a well's core is often a hull of the same size, which is drawn on top.
  const Vec2 at = place(edge.pos + way * (edge.radius + (16 + 40 * std::abs(way.x)) / frame.view.zoom));
  frame.hud.labels.push_back({at, words, {12, colour, Align::kCentre}, Priority::kScenery});
}

/// Draws the edge of a current, which for a stream is two banks and two round ends.
void draw_current_edge(Canvas& canvas, const Current& current, const Disc& window, FunctionRef<Vec2(Vec2)> place,
                       double width, Colour colour) {
  constexpr int kSteps = 48;
  if (current.span == Vec2{}) return draw_ring(canvas, {current.pos, current.radius}, window, place, width, colour);
  std::vector<Vertex> path;
  const auto add = [&](Vec2 pos) {
    const bool is_seen = distance(pos, window.pos) <= window.radius;
    if (is_seen) path.push_back({place(pos), colour});
    if (!is_seen && path.size() > 1) canvas.path(path, width);
    if (!is_seen) path.clear();
  };
  for (const double side : {1, -1}) {
    const Vec2 start = side > 0 ? current.pos : current.pos + current.span;
    const Vec2 bank = left_of(unit(current.span)) * (side * current.radius);
    for (int i = 0; i < kSteps; ++i) add(start + rotate(-bank, direction(-kPi * i / kSteps)));
    for (int i = 0; i <= 4 * kSteps; ++i) add(start + bank + current.span * (side * i / (4 * kSteps)));
  }
  if (path.size() > 1) canvas.path(path, width);
}

void draw_fixed_outline(const Frame& frame, const ShipView& ship, const Disc& window, FunctionRef<Vec2(Vec2)> place) {
  constexpr Colour kColour = faded(theme::kDim, 0.8);
  if (!ship.def->shape) return draw_ring(frame.canvas, {ship.pos, ship.def->radius}, window, place, 1.2, kColour);
  if (distance(ship.pos, window.pos) > window.radius + ship.def->shape->bound) return;
  // The radar bends straight lines, so a long edge is drawn in parts.
  const double longest_part = window.radius / 40;
  const Vec2 facing = direction(ship.heading);
  for (const Polygon& outline : ship.def->shape->outlines) {
    std::vector<Vec2> points;
    Vec2 from = outline.back();
    for (const Vec2 to : outline) {
      const int parts = 1 + static_cast<int>(std::min(distance(from, to) / longest_part, 40.0));
      for (int i = 1; i <= parts; ++i) {
        const Vec2 pos = ship.pos + rotate(mix(from, to, 1.0 * i / parts), facing);
        points.push_back(place(window.pos + shortened(pos - window.pos, window.radius)));
      }
      from = to;
    }
    frame.canvas.loop(points, 1.2, kColour);
  }
}

Text pull_text(double pull) { return pull < 10 ? tr("{} m/s²", decimal_text(pull, 1)) : acceleration_text(pull); }

}  // namespace

void label_force_fields(const Frame& frame) {
  const ForceFields& fields = frame.snapshot.force_fields;
  for (const Well& well : fields.wells) {
    label_field_edge(frame, {well.pos, well.radius}, kWellColour, tr("Gravity {}", pull_text(well.gravity)));
    if (well.reach != 0) label_field_edge(frame, {well.pos, well.reach}, kWellColour, tr("Edge of the well"));
  }
  for (const Current& current : fields.currents) {
    label_field_edge(frame, {current.nearest_on_axis(frame.view.centre), current.radius}, kCurrentColour,
                     current.vel == Vec2{}
                         ? tr("Dust, which slows things")
                         : trc("a flow, and its speed", "Current {}", speed_text(length(current.vel))));
  }
}

void draw_terrain_map(const Frame& frame, Vec2 centre, double range, FunctionRef<Vec2(Vec2)> place) {
  const Disc window{centre, range};
  const auto draw_pointer = [&](Vec2 pos, Vec2 way, Colour colour) {
    if (distance(pos, centre) < range) draw_chevron(frame.canvas, place(pos), ViewTransform::flipped(way), 4, colour);
  };
  const Zones& zones = frame.snapshot.zones;
  const Vec2 eye = frame.snapshot.player ? frame.snapshot.player->ship.pos : centre;
  for (const Well& well : frame.snapshot.force_fields.wells) {
    if (is_lost_in_fog(zones.fog, eye, well.pos, well.radius)) continue;
    draw_ring(frame.canvas, {well.pos, well.radius}, window, place, 1.5, faded(kWellColour, 0.8));
    if (well.reach != 0) draw_ring(frame.canvas, {well.pos, well.reach}, window, place, 1, faded(kWellColour, 0.45));
    const double out = well.reach != 0 ? well.fade_start() : 2 * well.radius;
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
      draw_pointer(well.pos - way * out, way, kWellColour);
  }
  for (const Current& current : frame.snapshot.force_fields.currents) {
    if (is_lost_in_fog(zones.fog, eye, current.nearest_on_axis(eye), current.radius)) continue;
    draw_current_edge(frame.canvas, current, window, place, 1, faded(kCurrentColour, 0.7));
    if (current.vel != Vec2{}) draw_pointer(current.pos + current.span / 2, unit(current.vel), kCurrentColour);
  }
  for (const Heat& heat : zones.heat)
    draw_ring(frame.canvas, {heat.pos, heat.radius}, window, place, 1, faded(kHeatColour, 0.7));
  for (const Fog& fog : zones.fog)
    draw_ring(frame.canvas, {fog.pos, fog.radius}, window, place, 1, faded(theme::kInk, 0.45));
  for (const ShipView& ship : frame.snapshot.ships) {
    if (ship.def->fixed && !is_lost_in_fog(zones.fog, eye, ship.pos, ship.def->radius))
      draw_fixed_outline(frame, ship, window, place);
  }
}

std::optional<Rect> draw_pull(const Frame& frame, const PlayerView& player, const Rect& panel) {
  const double pull = length(player.pull);
  if (pull <= kFaintestPull) return std::nullopt;
  const Colour colour = player.pull_share >= 1 ? theme::kDanger : kWellColour;
  const Vec2 way = ViewTransform::flipped(player.pull / pull);
  const Vec2 root =
      frame.view.to_screen(frame.pos_of(player.ship)) + way * (player.ship.def->radius * frame.view.zoom + 14);
  for (int i = 0; i < 3; ++i)
    draw_chevron(frame.canvas, root + way * (7.0 * i), way, 7, faded(colour, clamp01(3 * boldness_of(pull) - i + 0.3)));

  const Rect strip{panel.corner - Vec2{0, 32}, {panel.size.x, 26}};
  draw_panel(frame.canvas, strip, faded(colour, 0.6));
  const Vec2 left{strip.corner.x + theme::kMargin + 6, strip.centre().y};
  frame.canvas.line(left - way * 7, left + way * 7, 1.6, colour);
  draw_chevron(frame.canvas, left + way * 7, way, 5, colour);
  const double room = strip.size.x - 2 * theme::kMargin - 22;
  const Text share = player.pull_share < 10 ? tr("{} of thrust", percent_text(100 * player.pull_share)) : Text{};
  const Vec2 words = left + Vec2{16, 0};
  frame.text_renderer.draw_shrunk(words, trc("of wells and currents", "Force {}", pull_text(pull)), {13, theme::kInk},
                                  room / 2);
  frame.text_renderer.draw_shrunk(words + Vec2{room, 0}, share, {13, colour, Align::kRight}, room / 2 - 6);
  return strip;
}

}  // namespace towline
