#pragma once

#include "sim/state/ship.hpp"

namespace towline {

enum class TargetChoice : std::uint8_t {
  kNearest,         ///< Ship, wreck or pod.
  kNearestHostile,  ///< That is still fighting.
  kNext,            ///< In a fixed round of all that the radar shows, but for rocks and debris.
};

inline constexpr std::array<std::string_view, 3> kTargetChoiceNames{"nearest", "nearest_hostile", "next"};

/// Empty if there is none within the radar's range.
ShipId choose_target(const World& world, ShipId ship, TargetChoice choice);

}  // namespace towline
