#pragma once

#include "view/frame/frame.hpp"

namespace towline {

/// What `towline bench` reports, for the game that is running. `elapsed` is the real time since the last frame.
void draw_timings(const Frame& frame, const TickTimes& times, double elapsed);

}  // namespace towline
