#pragma once

#include "core/range.hpp"
#include "sim/state/career.hpp"

namespace towline {

struct StageGoal;

/// A mission's script may add this many lines to its pay, each within this range.
inline constexpr std::size_t kMaxAdjustments = 6;
inline constexpr Range kAdjustment{-1e15, 1e15, "credits"};

/// Notes how a load that has just met a `tow` goal was handled, if the mission pays for that.
void note_delivery(const World& world, Mission& mission, const StageGoal& goal, ShipId load);

/// Pays a mission that is done, with a receipt if it has earned one. Returns what was paid.
Credits pay_mission(World& world, const Mission& mission);

}  // namespace towline
