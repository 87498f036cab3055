#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "sim/state/command.hpp"

namespace towline {

enum class TargetChoice : std::uint8_t {
  kNearest,         ///< The nearest ship, wreck or pod.
  kNearestHostile,  ///< The nearest enemy that is still fighting.
  kNext,            ///< The next in a fixed order of all that the radar shows, other than rocks and debris.
};

inline constexpr std::array<std::string_view, 3> kTargetChoiceNames{"nearest", "nearest_hostile", "next"};

/// What `ship` would target. The result is empty if nothing within the radar's range fits the choice.
ShipId choose_target(const World& world, ShipId ship, TargetChoice choice);

/// The nearest enemy that is close enough to matter to the player, or one whose fire has just hit.
ShipId find_danger(const World& world);

struct SetTarget {
  static constexpr std::array kForm{"set_target", "ship", "target"};
  ShipId ship;
  ShipId target;  ///< Empty for none.
};
Refusal check(const World& world, const SetTarget& command);
void apply(World& world, const SetTarget& command);

struct ChooseTarget {
  static constexpr std::array kForm{"choose_target", "ship", "choice"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
  TargetChoice choice = TargetChoice::kNearest;
};
Refusal check(const World& world, const ChooseTarget& command);
void apply(World& world, const ChooseTarget& command);

}  // namespace towline
