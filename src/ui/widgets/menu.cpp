#include "ui/widgets/menu.hpp"

#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kPadding = 26;
constexpr double kGap = 5;

struct Menu : Screen {
  std::string screen_id;
  Text title;
  std::vector<Text> lines;
  std::vector<MenuItem> items;
  bool modal = false;

  [[nodiscard]] std::string_view id() const override { return screen_id; }

  void draw(Gui& gui, UiContext& ui) override {
    constexpr TextStyle kBody = style::aligned(Align::kCentre, style::in(theme::kDim, style::kBody));
    const double width = lines.empty() ? 380 : 480;
    double height = 2 * kPadding + 42 + (kButtonHeight + kGap) * static_cast<double>(items.size()) - kGap;
    for (const Text& line : lines)
      height += 7 + 21 * static_cast<double>(gui.frame.text_renderer.wrapped(line, kBody, width - 2 * kPadding).size());
    Rect area = draw_dialog(gui.frame.canvas, {width, height}).grown(-kPadding);
    gui.label(area.cut_top(24, 18), title, style::aligned(Align::kCentre, style::kTitle));
    for (const Text& line : lines) gui.paragraph(area, line, kBody);
    if (!modal && gui.pressed(Action::kMenu)) ui.close();
    draw_menu_items(gui, ui, area, items);
  }
};

struct Chooser : Screen {
  std::string screen_id;
  Text title;
  Text verb;
  std::vector<Choice> choices;
  ListState list;

  [[nodiscard]] std::string_view id() const override { return screen_id; }

  void draw(Gui& gui, UiContext& ui) override {
    const ChooserRows rows{choices.size(), [&](std::size_t i) { return choices[i].label; },
                           [&](std::size_t i, Rect area) { choices[i].card(gui, area); }};
    if (draw_chooser(gui, ui, title, verb, rows, list)) choices[list.selected].choose(ui);
  }
};

}  // namespace

void draw_menu_items(Gui& gui, UiContext& ui, Rect area, const std::vector<MenuItem>& items) {
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (gui.button(std::to_string(i), area.cut_top(kButtonHeight, kGap), items[i].label)) items[i].choose(ui);
  }
}

void open_menu(UiContext& ui, std::string id, Text title, std::vector<Text> lines, std::vector<MenuItem> items,
               bool modal) {
  auto menu = std::make_shared<Menu>();
  menu->screen_id = std::move(id);
  menu->title = std::move(title);
  menu->lines = std::move(lines);
  menu->items = std::move(items);
  menu->modal = modal;
  ui.open(std::move(menu));
}

bool draw_chooser(Gui& gui, UiContext& ui, const Text& title, const Text& verb, const ChooserRows& rows,
                  ListState& list) {
  // The list grows to hold its longest label. Only the first are measured, since there may be thousands.
  double width = 380;
  for (std::size_t i = 0; i < std::min<std::size_t>(rows.count, 40); ++i)
    width = std::clamp(gui.frame.text_renderer.width(rows.label(i), style::kProse) + 32, width, 740.0);
  Rect area = draw_dialog(gui.frame.canvas, {480 + width, 600}).grown(-kPadding);
  gui.label(area.cut_top(24, 18), title, style::kTitle);
  Rect left = area.cut_left(width, kPadding);
  const Rect back = left.cut_bottom(kButtonHeight, 10);
  bool chosen = gui.list("choices", left, list, rows.count, 34,
                         [&](std::size_t i, Rect row) { gui.label(row, rows.label(i), style::kProse); });
  if (rows.count == 0) {
    gui.paragraph(left, tr("There are none."), style::kNote);
  } else {
    chosen = gui.button("choose", area.cut_bottom(kButtonHeight, 10), verb) || chosen;
    rows.card(list.selected, area);
  }
  if (gui.button("back", back, trc("to the last screen", "Back"), {.key = Action::kMenu})) ui.close();
  return chosen;
}

void open_chooser(UiContext& ui, std::string id, Text title, Text verb, std::vector<Choice> choices,
                  std::size_t first) {
  auto chooser = std::make_shared<Chooser>();
  chooser->screen_id = std::move(id);
  chooser->title = std::move(title);
  chooser->verb = std::move(verb);
  chooser->choices = std::move(choices);
  chooser->list.selected = first;
  ui.open(std::move(chooser));
}

}  // namespace towline
