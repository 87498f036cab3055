#pragma once

#include "physics/body/bodies.hpp"
#include "physics/forces/fields.hpp"

namespace towline {

// This header moves single bodies through a step. The constants below bound the length of a substep.

inline constexpr int kMaxSubsteps = 256;
inline constexpr double kMinStepsPerSecond = 60;
inline constexpr double kMaxStepDistance = 32;  // m
inline constexpr double kMaxDampingPerStep = 0.1;

/// Thrust `a` that turns at the rate `w` leaves RK4 a velocity error proportional to a w³ h⁴. Holding that product
/// under this figure, in m/s, keeps the position error below 0.1 mm in 10 s. The limit adds substeps only for extreme
/// ships.
inline constexpr double kMaxTurningError = 0.005;

/// This tolerance keeps rounding from turning exactly six substeps into seven.
inline constexpr double kSubstepTolerance = 1e-9;

/// Returns how many equal substeps `time` needs at `rate` substeps a second, up to `kMaxSubsteps`.
int substeps_for(double time, double rate);

/// Records where every body starts the tick, and clears the last tick's results.
void begin_tick(Bodies& bodies);

/// Moves one body under its thrusters, its stabilizers and the fields, in as many substeps as it needs. A fixed body
/// is left as it is.
void fly(Bodies& bodies, BodyIndex i, double time, const ForceFields& fields = {});

}  // namespace towline
