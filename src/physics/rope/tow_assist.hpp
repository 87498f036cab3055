#pragma once

#include "physics/rope/span.hpp"

namespace towline {

/// The relative speed to which the assist holds two bodies of this reduced mass, in case the line comes taut.
double safe_snatch_speed(const Rope& rope, double reduced_mass);

/// The share of its thrust, from 0 to 1, that the ship at end `a` must give up so as not to part the line.
double throttle_cut_for(const Bodies& bodies, const RopeSpan& span);

}  // namespace towline
