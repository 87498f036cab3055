#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// Tow lines, harpoons in flight, and loose ends whipping back. They go under the hulls.
void draw_lines(const Frame& frame);

/// The parts of lines that are bent round things. They go over the hulls, or a sprite's edge would hide them.
void draw_turns(const Frame& frame);

/// From cool at no load, through amber, to red at the breaking point.
Colour strain_colour(double strain);

}  // namespace towline
