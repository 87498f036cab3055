#pragma once

#include "view/frame/frame.hpp"

namespace towline {

inline constexpr Colour kHeatColour = rgb(0xff9440);

/// Draws heat as light, with the shadows of fixed hulls cut out of it. It goes under the ships.
void draw_heat(const Frame& frame);

/// Veils whatever fog hides from the player. It goes over the ships.
void draw_fog(const Frame& frame);

}  // namespace towline
