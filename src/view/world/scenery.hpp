#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// Draws a system's scenery, from the deepest layer to the nearest.
void draw_scenery(const Frame& frame, const SystemDef& system);

}  // namespace towline
