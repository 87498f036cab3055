#pragma once

#include "sim/pilots/berthing.hpp"

namespace towline {

/// What the HUD says of the load that the player is bringing in by hand.
struct TowCue {
  ShipId load;
  Vec2 change;  ///< The rig's velocity should change by this. It is zero for a load that is not on the line.
  std::optional<PortBerth> berth;  ///< It is empty if the load is bound for a mission's mark.
  /// If the load holds its course, it crosses the berth this many metres to the left of the centre, as seen along the
  /// berth's heading. It is empty if the load is not closing on the berth.
  std::optional<double> crossing;
  int passed = 0;  ///< This many loads of the rig have been through the berth, out of `loads`.
  int loads = 0;
};

/// It is empty unless the player has a load with somewhere to go in this system.
std::optional<TowCue> tow_cue(const World& world);

}  // namespace towline
