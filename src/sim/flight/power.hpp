#pragma once

#include <array>

#include "core/workers.hpp"
#include "sim/state/command.hpp"

namespace towline {

struct World;

/// One tick of every ship's shield, battery and afterburner, and of a disabled player's repairs.
void update_power(World& world, Workers& workers);

/// Each amount may be negative, and the result stays within what the ship can hold. Armour stops short of none.
struct Replenish {
  static constexpr std::array kForm{"replenish", "ship", "armour", "shield", "energy", "fuel"};
  static constexpr Range kAmount{-1e15, 1e15};
  ShipId ship;
  double armour = 0;
  double shield = 0;
  double energy = 0;
  double fuel = 0;

  [[nodiscard]] bool valid() const {
    return kAmount.contains(armour) && kAmount.contains(shield) && kAmount.contains(energy) && kAmount.contains(fuel);
  }
};
inline Refusal check(const World& /*world*/, const Replenish& /*command*/) { return {}; }
void apply(World& world, const Replenish& command);

}  // namespace towline
