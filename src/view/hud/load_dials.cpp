#include "view/hud/load_dials.hpp"

#include <algorithm>

#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kDialRadius = 19;
constexpr double kDialWidth = 66;

/// A load that crosses behind the tug faster than this, in m/s, is hard to place.
constexpr double kAwkwardSwing = 30;

void draw_dial(const Frame& frame, Vec2 centre, const Text& name, const Text& figure, Colour colour) {
  frame.text_renderer.draw_shrunk(centre - Vec2{0, 32}, name, {11, theme::kDim, Align::kCentre}, kDialWidth - 2);
  frame.canvas.arc(centre, kDialRadius, 0, kTau, 1.2, theme::kTrack);
  frame.text_renderer.draw_shrunk(centre + Vec2{0, 32}, figure, {13, colour, Align::kCentre, true}, kDialWidth - 2);
}

/// Draws an arrow along a dial's rim. `turn` is in radians, anticlockwise in the world.
void draw_rim_arrow(Canvas& canvas, Vec2 centre, double from, double turn, Colour colour) {
  if (std::abs(turn) < 0.08) return;
  const double to = from - std::clamp(turn, -4.5, 4.5);
  canvas.arc(centre, kDialRadius, from, to, 2.4, colour);
  const Vec2 along = left_of(direction(to)) * (turn > 0 ? -1 : 1);
  draw_chevron(canvas, centre + direction(to) * kDialRadius + along * 2, along, 5, colour);
}

}  // namespace

Rect draw_load_dials(const Frame& frame, Vec2 foot, const PlayerView& player) {
  constexpr Vec2 kSize{210, 92};
  const Rect panel{foot - kSize, kSize};
  draw_panel(frame.canvas, panel);
  Canvas& canvas = frame.canvas;
  const ShipView& load = player.tow->load;

  Vec2 centre = panel.centre() - Vec2{kDialWidth, 0};
  const double speed = length(load.vel);
  draw_dial(frame, centre, tr("Load speed"), speed_text(speed), theme::kInk);
  const Vec2 way = ViewTransform::flipped(unit(load.vel));
  const Vec2 arrow = way * ((kDialRadius - 3) * std::sqrt(clamp01(speed / 120)));
  canvas.line(centre - arrow, centre + arrow, 2.2, theme::kAccent);
  if (speed >= 1) draw_chevron(canvas, centre + arrow, way, 6, theme::kAccent);

  centre.x += kDialWidth;
  const double spin =
      frame.snapshot.dt > 0 ? to_degrees(wrap_angle(load.heading - load.last_heading)) / frame.snapshot.dt : 0;
  const Colour spin_colour = std::abs(spin) > kAwkwardSpin ? theme::kCaution : theme::kInk;
  draw_dial(frame, centre, tr("Spin"), turn_rate_text(std::abs(spin)), spin_colour);
  const Vec2 facing = ViewTransform::flipped(frame.facing_of(load));
  canvas.line(centre - facing * 11, centre + facing * 11, 6, theme::kDim);
  draw_rim_arrow(canvas, centre, angle_of(facing), spin / kAwkwardSpin, spin_colour);

  centre.x += kDialWidth;
  const Vec2 out = unit(load.pos - player.ship.pos);
  const double swing = cross(out, load.vel - player.ship.vel);
  const Colour swing_colour = std::abs(swing) > kAwkwardSwing ? theme::kCaution : theme::kInk;
  draw_dial(frame, centre, trc("of a load, from side to side", "Swing"), speed_text(std::abs(swing)), swing_colour);
  const Vec2 bob = centre + ViewTransform::flipped(out) * kDialRadius;
  canvas.line(centre, bob, 1.4, theme::kDim);
  canvas.arc(centre, 1.2, 0, kTau, 2.4, theme::kAccent);
  draw_rim_arrow(canvas, centre, angle_of(bob - centre), swing / kAwkwardSwing, swing_colour);
  canvas.arc(bob, 2, 0, kTau, 4, swing_colour);
  return panel;
}

}  // namespace towline
