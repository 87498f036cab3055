#pragma once

#include <array>

#include "sim/state/command.hpp"

namespace towline {

/// Passes a ship's controls, assist and afterburner on to its body. Call it after changing any of them.
void apply_controls(World& world, ShipId id);

/// Hands the ship back to the player, if the autopilot has it.
void end_voyage(World& world);

/// Ends a voyage that has not arrived, and tells the player why.
void stop_voyage(World& world, const Text& reason);

/// Each axis is clamped to its range. The ship drops whatever order it had.
struct SetControls {
  static constexpr std::array kForm{"set_controls", "ship", "controls"};
  ShipId ship;
  Controls controls;
};
Refusal check(const World& world, const SetControls& command);
void apply(World& world, const SetControls& command);

struct SetAssist {
  static constexpr std::array kForm{"set_assist", "ship", "assist"};
  ShipId ship;
  Assist assist = Assist::kStabilized;
};
inline Refusal check(const World& /*world*/, const SetAssist& /*command*/) { return {}; }
void apply(World& world, const SetAssist& command);

/// Puts the player in a ship.
struct TakeHelm {
  static constexpr std::array kForm{"take_helm", "ship"};
  ShipId ship;
};
Refusal check(const World& world, const TakeHelm& command);
void apply(World& world, const TakeHelm& command);

}  // namespace towline
