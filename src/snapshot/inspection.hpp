#pragma once

#include <string>
#include <vector>

#include "sim/state/ship.hpp"

namespace towline {

/// What the overlay draws of one body, beyond what a snapshot has anyway. Forces are in kN.
struct Inspection {
  ShipId ship;
  double mass = 0;
  Vec2 thrust;
  Vec2 stabilization;
  int substeps = 0;
  Order order;
  std::string ai;
};

/// The bodies near the player, or with no player the first few hundred.
std::vector<Inspection> inspect(const World& world);

}  // namespace towline
