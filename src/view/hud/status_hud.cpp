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

Rect draw_stores_panel(const Frame& frame, const PlayerView& player) {
  const Ship& ship = player.state;
  std::vector<std::pair<Text, Text>> rows{
      {trc("cargo space", "Hold"), tr("{} / {} t", number_text(tonnes_in(ship.cargo)), number_text(ship.stats.cargo))}};
  constexpr std::size_t kMostCargoRows = 3;
  for (const CargoItem& lot : ship.cargo) {
    if (!lot.commodity->unit.empty() && rows.size() < kMostCargoRows)
      rows.emplace_back(tr_data(lot.commodity->name), amount_figure(*lot.commodity, lot.tonnes));
  }
  double rounds = 0;
  double full = 0;
  for (const Mount& mount : ship.mounts) {
    full += mount.outfit->weapon.ammo;
    rounds += mount.outfit->weapon.ammo - mount.fired;
  }
  if (full > 0) rows.emplace_back(tr("Ammo"), join({number_text(rounds), number_text(full)}, " / "));
  if (ship.ion > 0) rows.emplace_back(tr("Ion charge"), number_text(ship.ion));

  const Vec2 size{164, 12 + 20 * static_cast<double>(rows.size())};
  const Rect panel{frame.canvas.size() - size - Vec2{theme::kMargin, theme::kMargin}, size};
  draw_panel(frame.canvas, panel);
  Vec2 left = panel.corner + Vec2{theme::kMargin, 16};
  for (const auto& [label, figure] : rows) {
    const double width = size.x - 2 * theme::kMargin;
    const double taken = frame.text_renderer.draw(left + Vec2{width, 0}, figure, {13, theme::kInk, Align::kRight});
    frame.text_renderer.draw_shrunk(left, label, {12, theme::kDim}, width - taken - 4);
    left.y += 20;
  }
  return panel;
}

}  // namespace towline
