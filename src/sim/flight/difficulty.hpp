#pragma once

#include "sim/state/command.hpp"
#include "sim/state/handling.hpp"

namespace towline {

// What the player's difficulty settings multiply by. Each gives 1 for any other ship, and in a game with no pilot.

/// Returns the arc, in degrees, of a harpoon or gun whose file gives it `arc`.
double aiming_arc(const World& world, BodyIndex ship, double arc);
double damage_factor(const World& world, ShipId ship);
/// This one is for the player's loads.
double fragility_factor(const World& world);

struct SetDifficulty {
  static constexpr std::array kForm{"set_difficulty", "difficulty"};
  static constexpr Needs kNeeds = Needs::kCareer;
  Difficulty difficulty;
};
inline Refusal check(const World& /*world*/, const SetDifficulty& /*command*/) { return {}; }
void apply(World& world, const SetDifficulty& command);

}  // namespace towline
