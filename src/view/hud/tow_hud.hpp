#pragma once

#include "snapshot/forecast.hpp"
#include "view/frame/frame.hpp"

namespace towline {

/// The load's predicted path, and a bar across the way where it could be stopped.
void draw_tow_marks(const Frame& frame, const TowView& tow, const Forecast& predicted);

/// The load, the line and its tension, with `foot` as its bottom left corner. Returns the area that it covers.
Rect draw_tow_panel(const Frame& frame, Vec2 foot, const PlayerView& player, const TowView& tow,
                    const Forecast& predicted);

}  // namespace towline
