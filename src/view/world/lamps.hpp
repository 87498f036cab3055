#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// Returns the light of the system's sun, and of the flames, beams and blasts that are on the screen.
Lighting lighting_of(const Frame& frame);

}  // namespace towline
