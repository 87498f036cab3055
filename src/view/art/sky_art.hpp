#pragma once

#include "content/defs/system_def.hpp"
#include "platform/pixels/image.hpp"

namespace towline {

/// A planet's picture reaches this many radii from its centre, to leave room for the atmosphere.
inline constexpr double kPlanetImageReach = 1.1;

Image paint_planet(const Planet& planet, int size);

/// An opaque square that tiles.
Image paint_nebula(const Sky& sky, int size);

}  // namespace towline
