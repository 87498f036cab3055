#include "view/hud/script_panels.hpp"

#include <algorithm>

#include "view/art/hull_drawing.hpp"
#include "view/frame/theme.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kPanelPadding = 6;
constexpr double kHudRow = 20;
constexpr double kHudLine = 17;
constexpr TextStyle kHudText{13, theme::kInk};

/// Lays rows out from the top of a HUD panel.
struct HudColumn {
  const Frame& frame;
  KeyPrompts prompt;
  std::vector<HudButton>& buttons;
  double width;
  Vec2 corner = {};

  [[nodiscard]] double height_of(const PanelRow& row) const {
    switch (row.kind) {
      case RowKind::kText:
        return 3 + kHudLine * static_cast<double>(frame.text_renderer.wrapped(row.label, kHudText, width).size());
      case RowKind::kPicture:
      case RowKind::kShip:
        return row.height + 4;
      case RowKind::kGauge:
      case RowKind::kButton:
        return kHudRow + 10;
      case RowKind::kList:
        return height_of(row.rows);
      default:
        return kHudRow;
    }
  }

  [[nodiscard]] double height_of(const std::vector<PanelRow>& rows) const {
    double height = 0;
    for (const PanelRow& row : rows) height += height_of(row);
    return height;
  }

  void draw(const std::vector<PanelRow>& rows) {
    for (const PanelRow& row : rows) {
      if (row.kind == RowKind::kList) {
        draw(row.rows);
        continue;
      }
      const Rect area{corner, {width, height_of(row)}};
      corner.y += area.size.y;
      draw(row, area);
    }
  }

  void draw(const PanelRow& row, Rect area) {
    TextRenderer& text = frame.text_renderer;
    Vec2 left = area.corner + Vec2{0, kHudRow / 2};
    if (row.kind == RowKind::kHeading) {
      text.draw_shrunk(left, row.label,
                       {13, row.tone == Tone::kPlain ? theme::kAccent : colour_of(row.tone), Align::kLeft, true},
                       width);
    } else if (row.kind == RowKind::kText) {
      for (const Text& line : text.wrapped(row.label, kHudText, width))
        text.draw(std::exchange(left, left + Vec2{0, kHudLine}), line, {kHudText.size, colour_of(row.tone)});
    } else if (row.kind == RowKind::kPicture) {
      draw_row_picture(frame, {area.corner + Vec2{0, 2}, {width, row.height}}, row);
    } else if (row.kind == RowKind::kShip) {
      draw_row_icon(frame, Rect{area.centre(), {}}.grown(std::min(row.height, width) / 2), row);
    } else if (row.kind == RowKind::kButton) {
      area = {area.corner + Vec2{0, 3}, area.size - Vec2{0, 6}};
      frame.canvas.fill(area, faded(theme::kTrack, row.command ? 1 : 0.4));
      text.draw_shrunk(area.centre(), row.label, {13, row.command ? theme::kInk : theme::kDim, Align::kCentre},
                       width - 8);
      if (row.command) buttons.push_back({area, row.command});
    } else {
      draw_figure(row, area);
    }
  }

  void draw_figure(const PanelRow& row, Rect area) const {
    const bool is_gauge = row.kind == RowKind::kGauge;
    Rect line = area.cut_top(kHudRow);
    if (!row.key.empty()) line.cut_left(draw_keycap(frame, line.corner + Vec2{0, kHudRow / 2}, prompt(row.key)), 6);
    if (draw_row_icon(frame, {line.corner + Vec2{0, 1}, {kHudRow - 2, kHudRow - 2}}, row)) line.cut_left(kHudRow, 4);
    const Vec2 left = line.corner + Vec2{0, kHudRow / 2};
    const double taken = frame.text_renderer.draw_shrunk(left + Vec2{line.size.x, 0},
                                                         is_gauge && !row.note.empty() ? row.note : row.value,
                                                         {13, colour_of(row.tone), Align::kRight}, line.size.x * 0.7);
    frame.text_renderer.draw_shrunk(left, row.label, {12, theme::kDim}, line.size.x - taken - 4);
    if (is_gauge)
      draw_bar(frame.canvas, {area.corner + Vec2{0, 3}, {width, 4}}, row.share,
               row.tone == Tone::kPlain ? theme::kAccent : colour_of(row.tone));
  }
};

}  // namespace

Colour colour_of(Tone tone) {
  using namespace theme;
  return std::array{kInk, kDim, kAccent, kGood, kCaution, kDanger}.at(static_cast<std::size_t>(tone));
}

bool draw_row_icon(const Frame& frame, const Rect& square, const PanelRow& row) {
  const double radius = square.size.y / 2;
  if (row.hull) {
    draw_hull_icon(frame.canvas, frame.sprites, *row.hull, square.centre(), radius);
    return true;
  }
  const Texture* picture = row.picture.empty() ? frame.sprites.picture("outfits", row.outfit, 2 * radius)
                                               : &frame.sprites.file(row.picture, 2 * radius);
  if (picture != nullptr) draw_sprite(frame.canvas, {picture}, square.centre(), {1, 0}, radius);
  return picture != nullptr;
}

void draw_row_picture(const Frame& frame, const Rect& area, const PanelRow& row) {
  const Texture& picture = frame.sprites.file(row.picture, area.size.y);
  const double aspect = 1.0 * picture.width / picture.height;
  const Vec2 half = Vec2{aspect, 1} * (std::min(area.size.y, area.size.x / aspect) / 2);
  frame.canvas.stamp({&picture}, area.corner + half, {half.x, 0}, {0, half.y});
}

std::vector<HudButton> draw_script_panels(const Frame& frame, double right_top, KeyPrompts prompt) {
  constexpr double kGap = 8;
  constexpr double kUnderObjective = 56;
  const Vec2 screen = frame.canvas.size();
  std::vector<HudButton> buttons;
  double right_bottom = screen.y - theme::kMargin;
  double middle_top = kUnderObjective;
  for (const PanelView& panel : frame.snapshot.panels) {
    std::vector<PanelRow> rows = with_keys(panel.rows, prompt);
    if (!panel.title.empty()) rows.insert(rows.begin(), {.kind = RowKind::kHeading, .label = panel.title});
    HudColumn column{frame, prompt, buttons, panel.width - 2 * theme::kMargin};
    const Vec2 size{panel.width, column.height_of(rows) + 2 * kPanelPadding};
    const bool is_top = panel.place == HudPlace::kTop;
    if (rows.empty() || size.y > (is_top ? screen.y * 0.4 - middle_top : right_bottom - right_top)) continue;
    Rect area{{is_top ? (screen.x - size.x) / 2 : screen.x - theme::kMargin - size.x, 0}, size};
    if (panel.place == HudPlace::kBottomRight) {
      area.corner.y = right_bottom - size.y;
      // A wide panel stands above the instruments that it would cover.
      while (area.corner.y > right_top &&
             std::ranges::any_of(frame.hud.panels, [&](const Rect& other) { return other.overlaps(area); }))
        area.corner.y -= kGap / 2;
      right_bottom = area.corner.y - kGap;
    } else {
      double& top = is_top ? middle_top : right_top;
      area.corner.y = std::exchange(top, top + size.y + kGap);
    }
    frame.hud.draw_panel(frame.canvas, "hud/" + panel.id, [&] {
      draw_panel(frame.canvas, area);
      column.corner = area.corner + Vec2{theme::kMargin, kPanelPadding};
      column.draw(rows);
      return area;
    });
  }
  return buttons;
}

}  // namespace towline
