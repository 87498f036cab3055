#pragma once

#include "snapshot/snapshot.hpp"

namespace towline {

/// The strengths of a gamepad's two motors, each from 0 to 1.
struct Rumble {
  double heavy = 0;
  double light = 0;
};

/// Lets the player feel the line: a hum that grows with its strain, and a jolt when it bites, snatches or parts.
Rumble rumble_for(const Snapshot& snapshot);

}  // namespace towline
