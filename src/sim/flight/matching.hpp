#pragma once

#include "sim/state/command.hpp"

namespace towline {

/// Has the player's Match assist work from the velocity that `World::matched` has now. It runs last in a tick, so that
/// a load works out the same input.
void update_matching(World& world);

/// Chooses the Match assist, and has it keep station on the player's target. If it is doing so, it stops.
struct MatchTarget {
  static constexpr std::array kForm{"match_target"};
};
Refusal check(const World& world, const MatchTarget& command);
void apply(World& world, const MatchTarget& command);

}  // namespace towline
