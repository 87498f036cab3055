#pragma once

#include "ui/widgets/ui_context.hpp"

namespace towline {

/// One page of the port screen or of the log, as it is being drawn.
struct TabPage {
  Gui& gui;
  UiContext& ui;
  const World& world;
  Rect area;
  ListState& list;            ///< Each page keeps its lists from frame to frame.
  bool has_backdrop = false;  ///< A picture fills the page.

  [[nodiscard]] const Ship& ship() const { return world.ships[world.player.slot]; }

  bool button(const std::string& id, const Rect& place, const Text& label, const Command& command) {
    return command_button(gui, ui, id, place, label, command);
  }
};

/// Draws a tab that a mod describes.
void draw_script_tab(TabPage& page, const PanelView& tab);

/// Draws a ship's picture and description, and its figures beside those of the player's ship.
void draw_against_own(TabPage& page, Rect area, const ShipDef& def, const std::vector<Mount>& mounts);

}  // namespace towline
