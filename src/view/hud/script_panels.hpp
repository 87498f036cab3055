#pragma once

#include <vector>

#include "snapshot/panels.hpp"
#include "view/frame/frame.hpp"

namespace towline {

/// A button on the HUD, where it was drawn.
struct HudButton {
  Rect area;
  std::shared_ptr<const ButtonCommand> command;
};

Colour colour_of(Tone tone);

/// Draws a row's ship, picture or outfit in a square. Returns whether it has one.
bool draw_row_icon(const Frame& frame, const Rect& square, const PanelRow& row);

/// Draws a row's picture with its top left corner at that of `area`, as large as fits.
void draw_row_picture(const Frame& frame, const Rect& area, const PanelRow& row);

/// Draws the mods' HUD panels. Those at the right begin at `right_top`.
/// A panel for which there is no room is left out.
std::vector<HudButton> draw_script_panels(const Frame& frame, double right_top, KeyPrompts prompt);

}  // namespace towline
