#include "view/status_hud.hpp"

#include "view/instruments.hpp"

namespace towline {

Rect draw_status_panel(const Frame& frame, Vec2 foot, const PlayerView& player) {
  constexpr Vec2 kSize{210, 92};
  constexpr TextStyle kName{14, theme::kInk, Align::kLeft, true};
  const Rect panel{foot - kSize, kSize};
  draw_panel(frame.canvas, panel);
  const ShipView& ship = player.ship;
  const Vec2 left = panel.corner + Vec2{theme::kMargin, 17};
  const double width = kSize.x - 2 * theme::kMargin;
  frame.type.draw(left, frame.type.fitted(ship.def->name, kName, width), kName);
  draw_gauge(frame, left + Vec2{0, 30}, width, "Shield", ship.shield, ship.def->shield, theme::kAccent);
  draw_gauge(frame, left + Vec2{0, 54}, width, "Armour", ship.armour, ship.def->armour, theme::kCaution);
  return panel;
}

}  // namespace towline
