#pragma once

#include "core/force_fields.hpp"

namespace towline {

/// Says where braking ends, from where it began.
struct Stop {
  double distance = 0;  ///< It is infinite if the fields are too strong for the brakes.
  Vec2 way;
};

/// Finds where a point comes to rest if it coasts for `delay` seconds, and then thrusts against its velocity with the
/// acceleration `braking`. It is at rest only where that thrust can hold it against the fields.
Stop braking_stop(const ForceFields& fields, Vec2 pos, Vec2 vel, double braking, double delay);

}  // namespace towline
