#pragma once

#include "physics/body/bodies.hpp"

namespace towline {

inline constexpr int kMaxSubsteps = 256;
inline constexpr double kMinStepsPerSecond = 60;
inline constexpr double kLongestStride = 32;  // m
inline constexpr double kMaxDampingPerStep = 0.1;

/// Thrust `a` that turns at `w` leaves RK4 a drift in velocity that goes as a w^3 h^4. Holding that product under this
/// figure, in m/s, keeps the drift below 0.1 mm in 10 s. It adds substeps only for extreme ships.
inline constexpr double kMaxTurningError = 0.005;

/// Keeps rounding from turning exactly six substeps into seven.
inline constexpr double kSubstepAllowance = 1e-9;

/// How many equal parts, up to `kMaxSubsteps`, `time` needs if there must be `rate` of them a second.
int substeps_for(double time, double rate);

/// Notes where every body starts the tick.
void begin_tick(Bodies& bodies);

/// Moves one body under its thrusters and stabilizers, in as many substeps as it needs.
void fly(Bodies& bodies, BodyIndex i, double time);

}  // namespace towline
