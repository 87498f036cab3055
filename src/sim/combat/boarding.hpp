#pragma once

#include <string>

#include "sim/state/ship.hpp"

namespace towline {

/// Why `ship` cannot board `target` just now, or empty if it can.
std::string boarding_refusal(const World& world, ShipId ship, ShipId target);

/// Takes as much cargo as fits, the dearest first. An emptied pod is gone.
void board(World& world, ShipId ship, ShipId target);

/// Whole tonnes.
int room_in_hold(const Ship& ship);

}  // namespace towline
