#pragma once

#include "core/force_fields.hpp"

// This header applies the laws in field_laws.hpp to one thing at a time.
namespace towline {

/// Returns the acceleration that the fields give a thing at `pos` that moves at `vel`.
Vec2 field_acceleration(const ForceFields& fields, Vec2 pos, Vec2 vel);

/// Returns how many substeps a second keep an explicit step stable and accurate, for a thing that is in strong drag or
/// a tight well or will be within a tick. It is 0 where no field is near.
double field_substep_rate(const ForceFields& fields, Vec2 pos, Vec2 vel);

/// Returns whether the fields were not smooth enough for RK4 over a step of length `h`, in which a thing moved from
/// `from` by `travel` and its velocity went from `before` to `after`.
bool fields_need_halving(const ForceFields& fields, Vec2 from, Vec2 travel, Vec2 before, Vec2 after, double h);

}  // namespace towline
