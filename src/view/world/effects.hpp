#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// Sparks, flashes and explosions. Each is worked out afresh from its event and its age, so effects need no state,
/// follow the game's clock, and show in a screenshot that no earlier frame led up to.
void draw_effects(const Frame& frame);

}  // namespace towline
