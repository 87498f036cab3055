#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/actions.hpp"
#include "view/frame.hpp"

namespace towline {

struct MenuItem {
  std::string label;
  std::function<void()> choose;
  std::function<void(const Frame&, const Rect&)> card = {};  ///< Drawn beside the buttons while it is selected.
};

/// A title, some text and a column of buttons, worked by keyboard or mouse.
class Menu {
 public:
  Menu(std::string title, std::vector<std::string> lines, std::vector<MenuItem> items)
      : title_(std::move(title)), lines_(std::move(lines)), items_(std::move(items)) {}

  // These return what was chosen, if anything, for the caller to run once it is safe to destroy the menu.
  std::function<void()> press(Action action);
  std::function<void()> point(Vec2 at, bool click);

  void draw(const Frame& frame);

 private:
  std::string title_;
  std::vector<std::string> lines_;
  std::vector<MenuItem> items_;
  std::size_t selected_ = 0;
  std::size_t first_shown_ = 0;
  std::vector<Rect> buttons_;  ///< As last drawn, from `first_shown_` on.
};

}  // namespace towline
