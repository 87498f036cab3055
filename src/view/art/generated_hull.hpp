#pragma once

#include <string>

#include "content/defs/ship_def.hpp"

namespace towline {

/// An SVG hull for a ship that has no sprite. Its name chooses the shape, so that tuning its figures does not change
/// it.
std::string generated_hull(const ShipDef& ship);

struct Station;

/// An SVG for a station that has no sprite: a hub, spokes, a ring and what is moored to it.
std::string generated_station(const Station& station);

}  // namespace towline
