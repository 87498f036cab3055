#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// The ship's gauges, with `foot` as their bottom right corner. Returns the area that they cover.
Rect draw_status_panel(const Frame& frame, Vec2 foot, const PlayerView& player);

}  // namespace towline
