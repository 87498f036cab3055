#include "ui/cards.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/fitting.hpp"
#include "core/text.hpp"
#include "sim/figures.hpp"
#include "view/instruments.hpp"

namespace towline {
namespace {

constexpr double kLine = 21;

/// Writes downward through an area, and leaves out what does not fit.
struct Column {
  const Frame& frame;
  Rect area;
  double y = 10;

  void paragraph(std::string_view text, const TextStyle& style) {
    for (const std::string& line : frame.type.wrapped(text, style, area.size.x)) {
      if (y < area.size.y) frame.type.draw(area.corner + Vec2{0, y}, line, style);
      y += kLine;
    }
    y += 8;
  }

  void row(const char* label, const std::string& figure) {
    frame.type.draw(area.corner + Vec2{0, y}, label, {13, theme::kDim});
    frame.type.draw(area.corner + Vec2{area.size.x, y}, figure, {14, theme::kInk, Align::kRight});
    y += kLine;
  }
};

std::string counted(const std::string& name, std::ptrdiff_t count) {
  return count > 1 ? fmt::format("{} × {}", count, name) : name;
}

}  // namespace

void draw_ship_card(const Frame& frame, const Rect& area, const ShipDef& ship) {
  constexpr double kPicture = 140;
  draw_sprite(frame.canvas, {&frame.sprites.hull(ship, kPicture)}, area.corner + Vec2{area.size.x / 2, kPicture / 2},
              {1, 0}, kPicture / 2);
  Column column{frame, area, kPicture + 12};
  column.paragraph(ship.role.empty() ? ship.name : ship.role, {16, theme::kAccent, Align::kLeft, true});
  const Figures figures = figures_of(ship);
  column.row("Top speed", grouped(figures.top_speed) + " m/s");
  column.row("Acceleration", grouped(figures.acceleration) + " m/s²");
  column.row("Turn rate", grouped(figures.turn) + "°/s");
  column.row("Shield and armour", fmt::format("{} + {}", grouped(figures.shield), grouped(figures.armour)));
  column.row("Price", grouped(figures.price) + " cr");
  column.y += 8;

  const std::vector<const OutfitDef*> outfits = stock_outfits(ship);
  std::vector<std::string> names;
  for (auto outfit = outfits.begin(); outfit != outfits.end(); ++outfit) {
    if (std::ranges::find(outfits, *outfit) == outfit)
      names.push_back(counted((*outfit)->name, std::ranges::count(outfits, *outfit)));
  }
  column.paragraph(join(names, ", "), {13, theme::kInk});
  column.paragraph(ship.description, {13, theme::kDim});
}

void draw_skirmish_card(const Frame& frame, const Rect& area, const SkirmishDef& skirmish) {
  Column column{frame, area};
  column.paragraph(skirmish.description, {14, theme::kInk});
  for (std::size_t i = 0; i < skirmish.waves.size(); ++i) {
    column.paragraph(fmt::format("Wave {}", i + 1), {14, theme::kAccent, Align::kLeft, true});
    column.y -= 6;
    for (const Group& group : skirmish.waves[i].groups) {
      if (group.hull->kind != HullKind::kShip || column.y > area.size.y) continue;
      const std::string owner = group.faction ? frame.type.fitted(group.faction->name, {13}, area.size.x / 3) : "";
      column.row(owner.c_str(), frame.type.fitted(counted(group.hull->name, group.count), {14}, area.size.x / 2));
    }
    column.y += 8;
  }
}

}  // namespace towline
