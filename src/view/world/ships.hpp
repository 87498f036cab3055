#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// Hulls, with the flames of the thrusters that are firing.
void draw_ships(const Frame& frame);

}  // namespace towline
