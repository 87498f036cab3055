#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// Draws sparks where a line runs over a hull under load, or dust if it is a rock. Like other effects, they are worked
/// out afresh from the game's clock, and keep no state.
void draw_rubbing(const Frame& frame);

}  // namespace towline
