#pragma once

#include <vector>

#include "ui/input/ui_input.hpp"
#include "view/frame/frame.hpp"

namespace towline {

/// Every key, in a panel in the middle of the screen.
void draw_key_list(const Frame& frame);

struct Hint {
  std::vector<Action> actions;
  Text meaning;
};

/// A few keys and what they do, in rows that go up from the bottom left corner. Returns the area that they cover.
Rect draw_hints(const Frame& frame, const std::vector<Hint>& hints, std::vector<HotSpot>& spots);

}  // namespace towline
