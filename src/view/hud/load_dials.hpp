#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// A spin above this, in degrees a second, will wind a line in, and is shown as a caution.
inline constexpr double kAwkwardSpin = 18;

/// Draws a dial each for the load's speed, its spin and its swing, with the panel's bottom right corner at `foot`.
/// Returns the panel's area.
Rect draw_load_dials(const Frame& frame, Vec2 foot, const PlayerView& player);

}  // namespace towline
