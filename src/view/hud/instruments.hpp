#pragma once

#include "view/frame/frame.hpp"
#include "view/frame/theme.hpp"

// The parts that the HUD and the menus are built from.
namespace towline {

/// A dark plate with cut corners.
void draw_panel(Canvas& canvas, const Rect& area, Colour edge = theme::kEdge, Colour fill = theme::kPanel);

/// An opaque panel in the middle of the screen, with everything else dimmed. Returns its area.
Rect draw_dialog(Canvas& canvas, Vec2 size);

/// A track with its first `share` filled.
void draw_bar(Canvas& canvas, const Rect& area, double share, Colour colour);

/// A label, a bar and a number on one line.
void draw_gauge(const Frame& frame, Vec2 left, double width, const Text& label, double value, double full,
                Colour colour);

/// A mark across a bar at `share` of its length.
void draw_notch(Canvas& canvas, const Rect& bar, double share, Colour colour);

/// An open arrowhead with its point at `tip`.
void draw_chevron(Canvas& canvas, Vec2 tip, Vec2 pointing, double size, Colour colour);

/// A key's label in a box, from `left` on its middle line. Returns the width.
double draw_keycap(const Frame& frame, Vec2 left, const Text& label);
double keycap_width(const Frame& frame, const Text& label);

/// Text that stays legible over a planet or a flame.
void draw_label(const Frame& frame, Vec2 at, const Text& text, const TextStyle& style);
Rect label_area(const Frame& frame, Vec2 at, const Text& text, const TextStyle& style);

}  // namespace towline
