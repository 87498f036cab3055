#pragma once

#include "sim/state/world.hpp"
#include "ui/widgets/gui.hpp"

namespace towline {

/// Draws the system in play from above, with a ring round `selected`. Returns the point that was clicked, if one was.
std::optional<Vec2> draw_system_chart(Gui& gui, const Rect& area, const World& world, Vec2 selected);

}  // namespace towline
