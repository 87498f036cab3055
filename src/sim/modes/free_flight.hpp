#pragma once

#include <array>
#include <memory>

#include "content/defs/system_def.hpp"
#include "sim/state/command.hpp"

namespace towline {

// Flying with no career: any ship, with nothing at stake.

/// Clears the world, and starts the player where the rules say.
struct BeginFreeFlight {
  static constexpr std::array kForm{"begin_free_flight", "hull"};
  std::shared_ptr<const ShipDef> hull;  ///< Null for the rules' own.
};
inline Refusal check(const World& /*world*/, const BeginFreeFlight& /*command*/) { return {}; }
Outcome apply(World& world, const BeginFreeFlight& command);

/// Clears the world, and shows a system's traffic with no player.
struct Watch {
  static constexpr std::array kForm{"watch", "system"};
  std::shared_ptr<const SystemDef> system;

  [[nodiscard]] bool valid() const { return system != nullptr; }
};
inline Refusal check(const World& /*world*/, const Watch& /*command*/) { return {}; }
void apply(World& world, const Watch& command);

struct ChangeHull {
  static constexpr std::array kForm{"change_hull", "ship", "def"};
  ShipId ship;
  std::shared_ptr<const ShipDef> def;

  [[nodiscard]] bool valid() const { return def != nullptr; }
};
Refusal check(const World& world, const ChangeHull& command);
void apply(World& world, const ChangeHull& command);

/// Sends a ship and its tow in from a jump along its heading, so that it has slowed by about the time that it reaches
/// the rules' starting point.
struct JumpIn {
  static constexpr std::array kForm{"jump_in", "ship"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
};
Refusal check(const World& world, const JumpIn& command);
void apply(World& world, const JumpIn& command);

}  // namespace towline
