#pragma once

#include "physics/forces/fields.hpp"
#include "sim/state/navigation.hpp"

namespace towline {

/// Returns the acceleration that the wells alone give a thing at `pos`.
Vec2 gravity_at(const ForceFields& fields, Vec2 pos);

/// Returns how many wells and currents there are.
std::size_t count_fields(const ForceFields& fields);

/// Returns the disc in which field `index` would overpower a ship that can accelerate at `lift` m/s², and is now at
/// `pos`. Its radius is 0 if there is no such place, and may be 0 if the disc does not reach `box`.
Barrier field_hazard(const ForceFields& fields, std::size_t index, Vec2 pos, double lift, const Box& box);

}  // namespace towline
