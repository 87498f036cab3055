#include "view/hud/flight_hud.hpp"

#include <algorithm>

#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kVelocityArrow = 70;  // points
constexpr long kHighestPercentage = 299;

void draw_assists(const Frame& frame, const PlayerView& player, Vec2 left, double width) {
  constexpr double kSmallestGap = 8;
  const std::vector<Text> labels{trc("flight assist", "STABILIZED"), trc("flight assist", "DRIFT"),
                                 trc("flight assist", "MATCH"), trc("flight assist", "OFF")};
  const auto gaps = static_cast<double>(labels.size() - 1);
  const Text all = join(labels, "");
  TextStyle style = frame.text_renderer.shrunk(all, {11, theme::kDim, Align::kLeft, true}, width - gaps * kSmallestGap);
  const double gap = (width - frame.text_renderer.width(all, style)) / gaps;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const bool chosen = i == static_cast<std::size_t>(player.state.assist);
    const double label_width = frame.text_renderer.width(labels[i], style);
    if (chosen) frame.canvas.fill({left - Vec2{5, 9}, {label_width + 10, 18}}, theme::kAccent);
    style.colour = chosen ? rgb(0x04101c) : theme::kDim;
    frame.text_renderer.draw(left, labels[i], style);
    left.x += label_width + gap;
  }
}

}  // namespace

void draw_forecast(const Frame& frame, const std::vector<Vec2>& path, std::size_t clear, Vec2 lag, double hidden_radius,
                   Colour colour) {
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Vec2 at = frame.view.to_screen(path[i] + lag);
    const Vec2 before = frame.view.to_screen(path[i - 1] + lag);
    if (distance(path[i - 1], path[0]) < hidden_radius || !frame.canvas.bounds().grown(400).contains(at)) continue;
    const double opacity = i < clear ? mix(0.75, 0.3, static_cast<double>(i) / static_cast<double>(path.size())) : 0.16;
    const Colour fading = faded(colour, opacity);
    frame.canvas.line(mix(before, at, 0.22), mix(before, at, 0.78), 1.3, fading);
    if (i < clear && i % kForecastPointsPerSecond == 0) frame.canvas.arc(at, 3.5, 0, kTau, 1.3, colour);
  }
}

void draw_forecast_hit(const Frame& frame, const ForecastHit& hit) {
  const Vec2 at = frame.view.to_screen(hit.pos);
  if (!frame.canvas.bounds().contains(at)) return;
  // The cross of a hit that does damage is also ringed, so that the two differ in more than colour.
  const bool harmful = hit.speed > frame.snapshot.rules->contacts.safe_speed;
  const Colour colour = harmful ? theme::kDanger : theme::kInk;
  for (const Vec2 arm : {Vec2{6, 6}, Vec2{6, -6}}) {
    frame.canvas.line(at - arm, at + arm, 5, faded(theme::kSheet, 0.7));
    frame.canvas.line(at - arm, at + arm, 2.2, colour);
  }
  if (harmful) frame.canvas.arc(at, 13, 0, kTau, 2, colour);
  const Text speed = speed_text(hit.speed);
  frame.hud.labels.push_back({at - Vec2{0, 26},
                              hit.by_ship ? tr("You will hit at {}", speed) : tr("The load will hit at {}", speed),
                              {12, colour, Align::kCentre, true},
                              Priority::kUrgent});
}

void draw_velocity(const Frame& frame, const PlayerView& player) {
  const double speed = length(player.ship.vel);
  if (speed < 0.5) return;
  const Vec2 along = ViewTransform::flipped(player.ship.vel / speed);
  const Vec2 root =
      frame.view.to_screen(frame.pos_of(player.ship)) + along * (player.ship.def->radius * frame.view.zoom + 10);
  const Vec2 tip = root + along * (6 + kVelocityArrow * std::min(speed / std::max(player.top_speed, 1.0), 1.5));
  const Colour colour = faded(theme::kInk, 0.8 * clamp01(speed / 8));
  frame.canvas.path(std::array<Vertex, 2>{{{root, faded(colour, 0.15)}, {tip, colour}}}, 1.6);
  draw_chevron(frame.canvas, tip, along, 7, colour);
}

long speed_percentage(const PlayerView& player) {
  return player.top_speed > 0 ? std::lround(std::min(100 * length(player.ship.vel) / player.top_speed, 1e9)) : 0;
}

Rect draw_flight_panel(const Frame& frame, const PlayerView& player) {
  constexpr Vec2 kSize{300, 92};
  const Rect panel{{(frame.canvas.size().x - kSize.x) / 2, frame.canvas.size().y - kSize.y - theme::kMargin}, kSize};
  draw_panel(frame.canvas, panel);
  const Vec2 left = panel.corner + Vec2{theme::kMargin, 24};
  const double width = kSize.x - 2 * theme::kMargin;

  const double speed = length(player.ship.vel);
  const long percentage = speed_percentage(player);
  const Colour colour = percentage > 100 ? theme::kCaution : theme::kAccent;
  const double digits = frame.text_renderer.draw(left, number_text(speed), {24, theme::kInk, Align::kLeft, true});
  frame.text_renderer.draw(left + Vec2{digits + 6, 4}, tr("m/s"), {13, theme::kDim});
  if (player.top_speed > 0) {
    // A share of the top speed means nothing at the speed of a jump.
    const Text share = percentage <= kHighestPercentage ? percent_text(static_cast<double>(percentage))
                       : player.arriving                ? trc("noun", "Jump")
                                                        : Text{};
    frame.text_renderer.draw_shrunk(left + Vec2{width, 0}, share, {24, colour, Align::kRight, true},
                                    width - digits - 40);
    const Rect bar{left + Vec2{0, 19}, {width, 6}};
    draw_bar(frame.canvas, bar, speed / player.top_speed, colour);
    draw_notch(frame.canvas, bar, player.vmax / player.top_speed, theme::kInk);
  }
  draw_assists(frame, player, left + Vec2{5, 47}, width - 10);
  return panel;
}

}  // namespace towline
