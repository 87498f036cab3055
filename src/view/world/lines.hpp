#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// Tow lines, harpoons in flight, and loose ends whipping back. They go under the hulls.
void draw_lines(const Frame& frame);

/// From cool at no load, through amber, to red at the breaking point.
Colour strain_colour(double strain);

}  // namespace towline
