#pragma once

#include "physics/bodies.hpp"

namespace towline {

inline constexpr int kMostSubsteps = 256;

/// How many equal parts, up to `kMostSubsteps`, `time` needs if there must be `rate` of them a second.
int substeps_for(double time, double rate);

/// Notes where every body starts the tick.
void begin_tick(Bodies& bodies);

/// Moves one body under its thrusters and stabilizers, in as many substeps as it needs.
void fly(Bodies& bodies, BodyIndex i, double time);

}  // namespace towline
