#include "ui/widgets/script_page.hpp"

#include <algorithm>

#include "sim/state/world.hpp"
#include "snapshot/button_command.hpp"
#include "ui/widgets/cards.hpp"
#include "ui/widgets/hangar.hpp"
#include "view/hud/instruments.hpp"
#include "view/hud/script_panels.hpp"

namespace towline {
namespace {

constexpr double kEntriesWidth = 380;
constexpr double kWidestRow = 640;
constexpr double kCardWidth = 444;

/// Cuts the buttons off the foot of `area`, two to a line.
void draw_tab_buttons(TabPage& page, Rect& area, const std::vector<PanelRow>& rows, int& buttons_drawn) {
  constexpr std::size_t kMaxButtons = 12;
  std::vector<const PanelRow*> buttons;
  for (const PanelRow& row : rows) {
    if (row.kind == RowKind::kButton && buttons.size() < kMaxButtons) buttons.push_back(&row);
  }
  if (buttons.empty()) return;
  const std::size_t lines = (buttons.size() + 1) / 2;
  Rect block = area.cut_bottom(static_cast<double>(lines) * (kButtonHeight + 6) - 6, 8);
  Rect line;
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    if (i % 2 == 0) line = block.cut_top(kButtonHeight, 6);
    const Rect place = line.cut_left(block.size.x / 2 - 4, 8);
    const std::string id = "button/" + std::to_string(buttons_drawn++);
    if (buttons[i]->command) {
      page.button(id, place, buttons[i]->label, buttons[i]->command->command);
    } else {
      page.gui.button(id, place, buttons[i]->label, {false});
    }
  }
}

/// Draws one row in the top of `area`, which is left with what remains.
void draw_tab_row(Gui& gui, Rect& area, const PanelRow& row) {
  const Colour colour = colour_of(row.tone);
  if (row.kind == RowKind::kHeading) {
    gui.paragraph(area, row.label, row.tone == Tone::kPlain ? style::kHeading : style::in(colour, style::kHeading));
  } else if (row.kind == RowKind::kText) {
    gui.paragraph(area, row.label, style::in(colour, style::kProse));
  } else if (row.kind == RowKind::kPicture) {
    draw_row_picture(gui.frame, area.cut_top(std::min(row.height, area.size.y), 6), row);
  } else if (row.kind == RowKind::kFigure) {
    gui.figure(area, row.label, row.value, colour);
  } else if (row.kind == RowKind::kGauge) {
    gui.figure(area, row.label, row.note.empty() ? row.value : row.note, colour);
    draw_bar(gui.frame.canvas, area.cut_top(6, 8), row.share, row.tone == Tone::kPlain ? theme::kAccent : colour);
  }
}

void draw_tab_rows(Gui& gui, Rect& area, std::span<const PanelRow> rows) {
  constexpr double kLeastRoom = 20;
  Rect column{area.corner, {std::min(area.size.x, kWidestRow), area.size.y}};
  for (const PanelRow& row : rows) {
    if (column.size.y >= kLeastRoom) draw_tab_row(gui, column, row);
  }
  area.cut_top(area.size.y - column.size.y);
}

/// A ship's card takes the rest of the column. Rows after it go where its figures would be if it has none, and
/// otherwise at the foot.
void draw_tab_column(TabPage& page, Rect area, const std::vector<PanelRow>& rows) {
  constexpr double kFootRow = 28;
  const auto card =
      std::ranges::find_if(rows, [](const PanelRow& row) { return row.kind == RowKind::kShip && row.hull; });
  draw_tab_rows(page.gui, area, {rows.begin(), card});
  if (card == rows.end()) return;
  const std::span after(card + 1, rows.end());
  Rect rest = area;
  if (card->hull->kind == HullKind::kShip) {
    const auto count = std::ranges::count_if(after, [](const PanelRow& row) { return row.kind != RowKind::kButton; });
    rest = area.cut_bottom(std::min(kFootRow * static_cast<double>(count), area.size.y / 3));
  } else {
    rest.cut_left(kCardWidth);
  }
  draw_against_own(page, area, *card->hull, card->mounts);
  draw_tab_rows(page.gui, rest, after);
}

/// Returns whether Enter was pressed on an entry.
bool draw_tab_entries(TabPage& page, const Rect& area, const std::vector<PanelRow>& entries) {
  Gui& gui = page.gui;
  return gui.list("entries", area, page.list, entries.size(), 46, [&](std::size_t i, Rect row) {
    const PanelRow& entry = entries[i];
    if (draw_row_icon(gui.frame, {row.corner + Vec2{1, row.size.y / 2 - 19}, {38, 38}}, entry)) row.cut_left(40, 10);
    if (!entry.value.empty())
      gui.label(row.cut_right(130), entry.value, style::in(colour_of(entry.tone), style::kFigure));
    if (!entry.note.empty()) gui.text(row.cut_bottom(22, -4), entry.note, style::kNote);
    gui.text(row, entry.label, style::kProse);
  });
}

/// A tab's picture is darkened under its words: down the left, and with a list down the right too.
void draw_backdrop(const Frame& frame, const Texture& picture, const Rect& area, bool has_list) {
  draw_cropped(frame.canvas, picture, area);
  const auto shade = [&](double from, double to, double first, double last) {
    const auto corner = [&](double x, double y, double opacity) {
      return Vertex{area.corner + Vec2{x, y * area.size.y}, faded(theme::kSheet, opacity)};
    };
    frame.canvas.quad({}, {corner(from, 0, first), corner(to, 0, last), corner(to, 1, last), corner(from, 1, first)});
  };
  const double words = has_list ? kEntriesWidth : kWidestRow + 20;
  shade(0, words, 0.86, 0.76);
  shade(words, words + 70, 0.76, 0);
  if (!has_list) return;
  shade(words + kCardWidth - 20, words + kCardWidth + 40, 0, 0.8);
  shade(words + kCardWidth + 40, area.size.x, 0.8, 0.86);
}

}  // namespace

void draw_against_own(TabPage& page, Rect area, const ShipDef& def, const std::vector<Mount>& mounts) {
  Gui& gui = page.gui;
  Rect about = area.cut_left(kCardWidth - 24, 24);
  const Text outfits = outfit_list(mounts);
  const auto lines = [&](const Text& words, const TextStyle& text_style) {
    return static_cast<double>(gui.frame.text_renderer.wrapped(words, text_style, about.size.x).size());
  };
  const double words = 48 + 21 * lines(tr_data(def.description), style::kBody) + 20 * lines(outfits, style::kNote);
  const Rect bay = about.cut_top(std::max(about.size.y - words, 120.0), 4);
  if (!page.has_backdrop) draw_hangar_floor(gui.frame, bay);
  if (page.has_backdrop) gui.frame.canvas.fill(about.grown(6), theme::kPanel);
  draw_parked_hull(gui.frame, bay, def, mounts);
  gui.text(about.cut_top(24, 2), tr_data(def.name), style::kHeading);
  gui.paragraph(about, tr_data(def.description), style::kBody);
  gui.paragraph(about, outfits, style::kNote);
  if (def.missing) return gui.paragraph(area, tr("It is kept safe until its mod is loaded again."), style::kProse);
  if (def.kind == HullKind::kShip)
    draw_comparison(gui, area, derived_stats(*page.ship().def, page.ship().mounts), derived_stats(def, mounts),
                    tr_data(def.name), false);
}

void draw_script_tab(TabPage& page, const PanelView& tab) {
  const std::vector<PanelRow> rows = with_keys(tab.rows, kPromptByName);
  const auto list =
      std::ranges::find_if(rows, [](const PanelRow& row) { return row.kind == RowKind::kList && !row.rows.empty(); });
  const Rect whole = page.area.grown(12);
  const Texture* backdrop = page.gui.frame.sprites.picture("tabs", tab.id, whole.size.x);
  page.has_backdrop = page.gui.frame.sprites.has_picture("tabs", tab.id);
  if (backdrop != nullptr) draw_backdrop(page.gui.frame, *backdrop, whole, list != rows.end());
  Rect area = page.area;
  int buttons_drawn = 0;
  draw_tab_buttons(page, area, rows, buttons_drawn);
  if (list == rows.end()) return draw_tab_column(page, area.grown(-8), rows);
  draw_tab_rows(page.gui, area, rows);
  const bool chosen = draw_tab_entries(page, area.cut_left(kEntriesWidth, 24), list->rows);
  if (chosen) page.gui.focus("button/" + std::to_string(buttons_drawn));
  const std::vector<PanelRow>& beside = list->rows[page.list.selected].rows;
  draw_tab_buttons(page, area, beside, buttons_drawn);
  draw_tab_column(page, area, beside);
}

}  // namespace towline
