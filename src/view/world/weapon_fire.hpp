#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// Turrets, beams, bolts and missiles. They go over the hulls.
void draw_fire(const Frame& frame);

}  // namespace towline
