#pragma once

#include "view/art/hull_drawing.hpp"
#include "view/frame/frame.hpp"

// The marks that a hull carries of what it has been through.
namespace towline {

/// Draws a hull's burns and seams.
void draw_scars(const Frame& frame, const HullPose& pose, const ShipView& ship);

/// Draws the fires on a battered ship, and the air that streams from its holes.
void draw_leaks(const Frame& frame, const HullPose& pose, const ShipView& ship);

}  // namespace towline
