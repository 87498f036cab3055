#pragma once

#include <vector>

#include "view/art/picture_cache.hpp"

namespace towline {

/// A flame, a torch or a blast, which lights the hulls near it. It is on the screen, in points.
struct Lamp {
  Vec2 pos;
  double reach = 0;
  Colour colour;  ///< Its alpha is its strength.
};

/// The default suits a picture on a screen, which is lit from the top left.
struct Lighting {
  Vec2 sun{-0.6, -0.8};  ///< This unit vector on the screen points toward the sun.
  Colour sunlight;
  std::vector<Lamp> lamps;
  bool blends = true;  ///< Whether the light turns smoothly with a hull, or in quick steps that cost less to draw.
};

inline const Lighting kStudioLighting;

/// Returns the few lamps that light most a round thing on the screen.
std::vector<Lamp> lamps_on(const Lighting& lighting, Vec2 centre, double radius);

/// Draws a picture as `draw_sprite` does, with the sun and the lamps on it.
void draw_lit(Canvas& canvas, const Picture& picture, Vec2 centre, Vec2 facing, double radius, Colour tint,
              const Lighting& lighting = kStudioLighting);

}  // namespace towline
