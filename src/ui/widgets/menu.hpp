#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/widgets/ui_context.hpp"

namespace towline {

struct MenuItem {
  Text label;
  std::function<void(UiContext&)> choose;
};

/// A title, some text and a column of buttons. Escape closes it unless it is `modal`. `id` is the screen's.
void open_menu(UiContext& ui, std::string id, Text title, std::vector<Text> lines, std::vector<MenuItem> items,
               bool modal = false);

/// A column of buttons from the top of `area`.
void draw_menu_items(Gui& gui, UiContext& ui, Rect area, const std::vector<MenuItem>& items);

struct Choice {
  Text label;
  std::function<void(Gui&, Rect)> card;  ///< Drawn beside the list while it is selected.
  std::function<void(UiContext&)> choose;
};

/// A list of any length, with a button that says `verb`. `id` is the screen's. It opens on choice `first`.
void open_chooser(UiContext& ui, std::string id, Text title, Text verb, std::vector<Choice> choices,
                  std::size_t first = 0);

/// The rows of a chooser whose screen makes them as they are needed.
struct ChooserRows {
  std::size_t count = 0;
  std::function<Text(std::size_t)> label;
  std::function<void(std::size_t, Rect)> card;
};

/// Draws what `open_chooser` shows, and returns whether the selected row was chosen.
bool draw_chooser(Gui& gui, UiContext& ui, const Text& title, const Text& verb, const ChooserRows& rows,
                  ListState& list);

inline void go_back(UiContext& ui) { ui.close(); }

}  // namespace towline
