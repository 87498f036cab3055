#pragma once

#include <optional>
#include <vector>

#include "ui/widgets/gui.hpp"

// Shows a ship large, as it stands in a port.
namespace towline {

/// Returns `gfx/FOLDER/ID` for the port that the player is in, or else for its region, or else `gfx/FOLDER/any`. It is
/// null if there is none, or it has not been painted yet.
const Texture* picture_for_port(const Frame& frame, std::string_view folder, double span);

/// Fills `area` with the floor of the port's fitting bay.
void draw_hangar_floor(const Frame& frame, const Rect& area);

/// Draws a hull as large as fits in `area`, with its shadow, and on a ship each slot with its outfit. Returns where the
/// slots are on the screen.
std::vector<Vec2> draw_parked_hull(const Frame& frame, const Rect& area, const ShipDef& hull,
                                   const std::vector<Mount>& mounts, std::optional<std::size_t> chosen_slot = {});

}  // namespace towline
