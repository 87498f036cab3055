#pragma once

#include "game/pace.hpp"
#include "ui/widgets/key_list.hpp"
#include "ui/widgets/notice.hpp"

namespace towline {

/// What the interface adds to the HUD.
struct FlightHints {
  std::vector<Rect> areas;  ///< For markers to keep clear of.
  std::vector<HotSpot> spots;
};

FlightHints draw_flight_hints(const Frame& frame, MessageFeed& feed, Pace pace, double elapsed);

}  // namespace towline
