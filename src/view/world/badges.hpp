#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// How a ship stands to the player, in a word, a colour and a shape.
struct Badge {
  enum class Shape : std::uint8_t { kTriangle, kSquare, kCircle, kCross, kDot };

  const char* label = "";  ///< Marked with `tr_noop`, because thousands of badges may be made in a frame.
  Colour colour;
  Shape shape = Shape::kDot;
};

Badge badge_for(const ShipView& ship);

void draw_badge(Canvas& canvas, Vec2 at, double radius, const Badge& badge);

}  // namespace towline
