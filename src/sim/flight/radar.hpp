#pragma once

#include <span>

#include "core/function_ref.hpp"
#include "physics/collision/grid.hpp"
#include "sim/state/radar_plot.hpp"
#include "sim/state/ship.hpp"

namespace towline {

/// The grid of ships' centres, brought up to date if anything has moved.
const Grid& radar_of(const World& world);

/// Copies what is on the radar. The copy holds until any body is changed.
const RadarPlot& plot_radar(World& world);

/// Up to `most` of the ships within `range` of `centre` that `counts(slot)` accepts, nearest first. The search widens
/// only as far as it must, so in a crowd it looks at the neighbours alone. It never finds a hidden ship, or one that
/// fog hides.
///
/// The result holds until this thread's next call.
std::span<const ShipId> nearest_ships(const World& world, ShipId centre, double range, std::size_t most,
                                      FunctionRef<bool(BodyIndex)> counts);

}  // namespace towline
