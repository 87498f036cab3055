#pragma once

#include "sim/state/tether.hpp"

namespace towline {

/// The share of its sound strength that a line at `pos` loses each second. It is 0 in a shadow.
double heat_at(const World& world, Vec2 pos);

/// The share of its harpoon's strength that a line has left. It is 1 for a line that no harpoon fired.
double line_condition(const World& world, TetherId line);

/// Weakens the harpoons' lines that are in heat, and lets those that are in its shadows recover.
void update_heat(World& world);

}  // namespace towline
