#pragma once

#include <optional>

#include "core/function_ref.hpp"
#include "view/frame/frame.hpp"

namespace towline {

/// Names the wells and currents at their edges.
void label_force_fields(const Frame& frame);

/// Draws the wells, currents and fixed objects within `range` of `centre` on the radar or a chart. `place` takes a
/// point of the world to the screen.
void draw_terrain_map(const Frame& frame, Vec2 centre, double range, FunctionRef<Vec2(Vec2)> place);

/// Draws an arrow from the player's ship along the pull that it feels, and a strip above `panel` with the figures.
/// Returns the strip's area, unless the pull is too slight to show.
std::optional<Rect> draw_pull(const Frame& frame, const PlayerView& player, const Rect& panel);

}  // namespace towline
