#pragma once

#include "sim/helm.hpp"

namespace towline {

/// What a pilot who is ordered to tow wants now. On the way it may fire the harpoon, or let go.
Wish tow_wish(World& world, ShipId id, const Helm& helm, const Order& order);

}  // namespace towline
