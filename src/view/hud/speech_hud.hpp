#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// Draws what ships are saying, beside those that are on the screen.
void draw_ship_speech(const Frame& frame);

/// Draws the page that is on the radio, if there is one, from `top` down, and returns the area that it covers. While a
/// mission has the controls, it goes at the foot of the screen like a subtitle.
Rect draw_radio(const Frame& frame, double top = 0);

/// Draws the bars that show that a mission has the controls.
void draw_letterbox(const Frame& frame);

/// Draws a character in a square, with a stand-in if there is no picture.
void draw_portrait(const Frame& frame, const Rect& area, const CharacterDef* who);

}  // namespace towline
