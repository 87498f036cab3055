#pragma once

#include "sim/state/journal.hpp"
#include "ui/widgets/gui.hpp"

namespace towline {

struct UiContext;

struct World;

/// Returns a line such as "Pays 4,000 cr  ·  2 jumps  ·  10:00 allowed".
Text terms_in_brief(const World& world, const Mission& mission);

/// One row of a list of missions, two lines high. `problem` takes the place of the second.
void draw_mission_row(Gui& gui, Rect row, const World& world, const Mission& mission, const Text& problem);
inline constexpr double kMissionRow = 50;

/// Draws a mission's text and figures on the left of `area`, and its route on a map on the right.
/// Returns the room that is left for buttons.
Rect draw_mission_card(Gui& gui, UiContext& ui, Rect area, const World& world, const Mission& mission);

}  // namespace towline
