#pragma once

#include "sim/state/world.hpp"
#include "ui/widgets/chart_notes.hpp"
#include "ui/widgets/gui.hpp"

namespace towline {

struct ChartClick {
  Vec2 pos;
  double leeway = 0;  ///< A place within this many metres of `pos` may have been meant.
};

/// Draws the system in play from above, with a ring round `selected`. Returns the point that was clicked, if one was.
std::optional<ChartClick> draw_system_chart(Gui& gui, const Rect& area, const World& world,
                                            std::span<const ChartPlace> places, Vec2 selected);

}  // namespace towline
