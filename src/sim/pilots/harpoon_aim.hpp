#pragma once

#include <array>

#include "sim/state/command.hpp"

namespace towline {

/// What the ship's next harpoon would aim at, of the things in reach: its target, or else what a mission or a course
/// marks, or else salvage, or else any rock or enemy. Among equals it is the nearest, favouring what lies ahead. The
/// search looks at every ship, so it is for the player's one ship; a script names its target.
ShipId harpoon_target(const World& world, ShipId ship, bool second = false);

/// With no `target`, the harpoon aims at `harpoon_target`, or failing that straight ahead.
struct FireHarpoon {
  static constexpr std::array kForm{"fire_harpoon", "ship", "target"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
  ShipId target;
};
Refusal check(const World& world, const FireHarpoon& command);
void apply(World& world, const FireHarpoon& command);

/// Fires a ship's second line as `FireHarpoon` does the first, or lets it go if it is out.
struct WorkSecondLine {
  static constexpr std::array kForm{"work_second_line", "ship", "target"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
  ShipId target;
};
Refusal check(const World& world, const WorkSecondLine& command);
void apply(World& world, const WorkSecondLine& command);

}  // namespace towline
