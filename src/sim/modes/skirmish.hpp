#pragma once

#include <array>
#include <memory>

#include "content/defs/skirmish_def.hpp"
#include "sim/state/command.hpp"

namespace towline {

/// Counts the enemies left, and sends the next wave when there are none.
void update_skirmish(World& world);

/// Clears the world, and starts the player in a skirmish.
struct BeginSkirmish {
  static constexpr std::array kForm{"begin_skirmish", "skirmish", "hull"};
  std::shared_ptr<const SkirmishDef> skirmish;
  std::shared_ptr<const ShipDef> hull;

  [[nodiscard]] bool valid() const { return skirmish && hull; }
};
inline Refusal check(const World& /*world*/, const BeginSkirmish& /*command*/) { return {}; }
Outcome apply(World& world, const BeginSkirmish& command);

}  // namespace towline
