#pragma once

#include <span>

#include "physics/rope/rope_step.hpp"

namespace towline {

/// Returns the relative speed to which the tow assist holds two bodies of this reduced mass, in case the rope snaps
/// taut.
double safe_relative_speed(const Rope& rope, double reduced_mass);

/// Returns the fraction of its thrust, from 0 to 1, that the ship at end `a` must give up so as not to part the rope.
double throttle_cut_for(const Bodies& bodies, const RopeStep& step, std::span<const Leg> legs);

}  // namespace towline
