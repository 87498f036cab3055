#pragma once

#include <span>

#include "physics/body/interactions.hpp"
#include "sim/state/ship.hpp"

namespace towline {

// What wears a wreck's seams out: weapons that hit near them, and the loads that lines and blows put across them.

/// Adds a weapon's damage to the seam nearest to a hit, if one is near. `at` is in metres in the body's frame.
void damage_seam_near(World& world, ShipId id, Vec2 at, double damage);

/// Works out the force across each seam from the impulses of the tick that has just been stepped.
void load_seams(World& world, std::span<const Load> loads);

/// Parts the seams that failed in this tick. It waits for the end of the tick, so that no shape changes within one.
void part_failed_seams(World& world);

/// Returns how near a seam is to parting, by damage or by load, from 0 to 1.
double seam_wear(const World& world, const Ship& ship, const Seam& seam);

}  // namespace towline
