#pragma once

#include "view/frame/frame.hpp"
#include "view/frame/theme.hpp"

namespace towline {

inline constexpr Colour kWellColour = theme::kFuel;
inline constexpr Colour kCurrentColour = rgb(0x5fe0d8);

/// A pull below this, in m/s², is not shown.
inline constexpr double kFaintestPull = 0.3;

/// Returns how boldly to show a pull, from 0 to 1. Each tenfold adds the same.
double boldness_of(double pull);

/// Draws each well as a whirl of dust that falls inward, and each current as a river of it.
void draw_force_fields(const Frame& frame);

}  // namespace towline
