#pragma once

#include "view/art/lighting.hpp"
#include "view/art/sprites.hpp"

namespace towline {

/// Places a hull on the screen.
struct HullPose {
  Vec2 centre;        ///< The centre of mass is here, in points.
  Vec2 facing{1, 0};  ///< This unit vector is in the world's frame, with y up.
  double scale = 1;   ///< There are this many points to the metre.
  const Lighting* lighting = &kStudioLighting;

  /// Returns where a point is on the screen, given in metres in the body's frame.
  [[nodiscard]] Vec2 to_screen(Vec2 at) const {
    const Vec2 off = rotate(at, facing) * scale;
    return centre + Vec2{off.x, -off.y};
  }
};

/// Draws any hull or piece of one: its sprite, its generated picture, or its shape. `variant` picks a rock's craters.
void draw_hull_picture(Canvas& canvas, Sprites& sprites, const ShipDef& hull, const HullPose& pose, Colour tint = {},
                       std::uint32_t variant = 0);

/// Draws a hull as `draw_hull_picture` does, facing right and reaching `radius` points from `centre`.
void draw_hull_icon(Canvas& canvas, Sprites& sprites, const ShipDef& hull, Vec2 centre, double radius,
                    std::uint32_t variant = 0);

}  // namespace towline
