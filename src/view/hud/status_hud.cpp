#include "view/hud/status_hud.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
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
  draw_gauge(frame, left, width, "Shield", ship.shield, ship.stats.shield, theme::kAccent);
  draw_gauge(frame, left + Vec2{0, 20}, width, "Armour", ship.armour, ship.stats.armour,
             hurt ? theme::kDanger : theme::kCaution);
  draw_gauge(frame, left + Vec2{0, 40}, width, "Energy", ship.energy, ship.stats.energy, theme::kGood);
  draw_gauge(frame, left + Vec2{0, 60}, width, "Fuel", ship.fuel, ship.stats.fuel, theme::kFuel);
  return panel;
}

Rect draw_stores_panel(const Frame& frame, const PlayerView& player) {
  const Ship& ship = player.state;
  std::vector<std::pair<const char*, std::string>> rows{
      {"Hold", fmt::format("{} / {} t", grouped(tonnes_in(ship.cargo)), grouped(ship.stats.cargo))}};
  double projectiles = 0;
  double full = 0;
  for (const Mount& mount : ship.mounts) {
    full += mount.outfit->weapon.ammo;
    projectiles += mount.outfit->weapon.ammo - mount.fired;
  }
  if (full > 0) rows.emplace_back("Ammo", fmt::format("{} / {}", grouped(projectiles), grouped(full)));
  if (ship.ion > 0) rows.emplace_back("Ion charge", grouped(ship.ion));

  const Vec2 size{164, 12 + 20 * static_cast<double>(rows.size())};
  const Rect panel{frame.canvas.size() - size - Vec2{theme::kMargin, theme::kMargin}, size};
  draw_panel(frame.canvas, panel);
  Vec2 left = panel.corner + Vec2{theme::kMargin, 16};
  for (const auto& [label, figure] : rows) {
    frame.type.draw(left, label, {12, theme::kDim});
    frame.type.draw(left + Vec2{size.x - 2 * theme::kMargin, 0}, figure, {13, theme::kInk, Align::kRight});
    left.y += 20;
  }
  return panel;
}

}  // namespace towline
