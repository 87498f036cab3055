#include "view/hud/status_hud.hpp"

#include "view/hud/instruments.hpp"

namespace towline {

Rect draw_status_panel(const Frame& frame, Vec2 foot, const PlayerView& player) {
  constexpr Vec2 kSize{210, 92};
  constexpr double kLowArmour = 0.5;
  const Rect panel{foot - kSize, kSize};
  const Ship& ship = player.state;
  const bool hurt = (ship.armour - ship.ion) / ship.stats.armour < kLowArmour;
  draw_panel(frame.canvas, panel, hurt ? theme::kDanger : theme::kEdge);
  const Vec2 left = panel.corner + Vec2{theme::kMargin, 16};
  const double width = kSize.x - 2 * theme::kMargin;
  draw_gauge(frame, left, width, tr("Shield"), ship.shield, ship.stats.shield, theme::kAccent);
  draw_gauge(frame, left + Vec2{0, 20}, width, tr("Armour"), ship.armour, ship.stats.armour,
             hurt ? theme::kDanger : theme::kCaution);
  draw_gauge(frame, left + Vec2{0, 40}, width, tr("Energy"), ship.energy, ship.stats.energy, theme::kGood);
  draw_gauge(frame, left + Vec2{0, 60}, width, tr("Fuel"), ship.fuel, ship.stats.fuel, theme::kFuel);
  return panel;
}

}  // namespace towline
