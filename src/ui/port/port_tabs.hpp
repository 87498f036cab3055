#pragma once

#include "ui/widgets/galaxy_chart.hpp"
#include "ui/widgets/ui_context.hpp"

namespace towline {

/// The orders in which lists were first shown. They are kept so that no row moves under the cursor.
struct ListOrders {
  std::vector<OwnerId> jobs;
  std::shared_ptr<const ShipDef> hull;  ///< `outfits` is for this hull, and for the slot `slot` of it.
  int slot = -1;
  std::vector<std::string> outfits;
};

/// One page of the port screen, as it is being drawn.
struct PortPage {
  Gui& gui;
  UiContext& ui;
  const World& world;
  const PortEntry& location;
  Rect area;
  ListState& list;  ///< Each page keeps its lists from frame to frame.
  ListState& second_list;
  ListOrders& orders;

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

/// Draws a tab that a mod describes.
void draw_script_tab(PortPage& page, const PanelView& tab);

/// Draws a ship's picture and description, and its figures beside those of the player's ship.
void draw_against_own(PortPage& page, Rect area, const ShipDef& def, const std::vector<Mount>& mounts);

/// Returns the label of a button that sells something and changes the player's money by `change`.
Text sell_label(Credits change);

/// Returns a sentence on what the player could no longer do with the outfits `after` in place of `before`, or nothing.
Text lost_ability(const std::vector<Mount>& before, const std::vector<Mount>& after);

std::vector<const Mission*> offers_at(const World& world, OfferSource venue);

}  // namespace towline
