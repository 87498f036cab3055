#pragma once

#include "core/function_ref.hpp"
#include "view/frame/frame.hpp"

namespace towline {

/// Covers the screen with a coarse mesh, whose corners have the colours that `colour_at` gives for their places in the
/// world. However many things overlap, each pixel is drawn once, and a clear cell not at all.
void draw_screen_mesh(const Frame& frame, Blend blend, FunctionRef<Colour(Vec2)> colour_at);

}  // namespace towline
