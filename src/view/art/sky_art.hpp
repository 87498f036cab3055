#pragma once

#include "content/defs/system_def.hpp"
#include "platform/pixels/image.hpp"

namespace towline {

/// A planet's picture reaches this many radii from its centre, to leave room for the atmosphere.
inline constexpr double kPlanetImageReach = 1.1;

/// The system's star, with whatever its sky leaves to the seed chosen.
struct Sun {
  Vec2 way;  ///< This unit vector points toward it, with y up.
  Colour colour;
  double radius = 0;  ///< In points.
};

Sun sun_of(const Sky& sky);

Image paint_planet(const Planet& planet, Vec2 toward_sun, int size);

/// An opaque square that tiles. Its pattern is boldest near the middle.
Image paint_nebula(const Sky& sky, int size);

}  // namespace towline
