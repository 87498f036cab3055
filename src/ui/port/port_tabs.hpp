#pragma once

#include "ui/widgets/galaxy_chart.hpp"
#include "ui/widgets/ui_context.hpp"

namespace towline {

/// One page of the port screen, as it is being drawn.
struct PortPage {
  Gui& gui;
  UiContext& ui;
  const World& world;
  const PortEntry& location;
  Rect area;
  ListState& list;  ///< Each page keeps its lists from frame to frame.
  ListState& second_list;

  [[nodiscard]] const Ship& ship() const { return world.ships[world.player.slot]; }

  bool button(const std::string& id, const Rect& place, const Text& label, const Command& command) {
    return command_button(gui, ui, id, place, label, command);
  }
};

inline constexpr double kPortRow = 36;

void draw_market(PortPage& page);
void draw_job_board(PortPage& page);
void draw_bar_tab(PortPage& page);
void draw_outfitter(PortPage& page);
void draw_shipyard(PortPage& page);
void draw_salvage_yard(PortPage& page);
void draw_escorts(PortPage& page);

/// Returns the label of a button that sells something and changes the player's money by `change`.
Text sell_label(Credits change);

std::vector<const Mission*> offers_at(const World& world, OfferSource venue);

}  // namespace towline
