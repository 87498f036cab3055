#pragma once

#include <array>

#include "sim/state/command.hpp"

namespace towline {

// Cargo that scripts put aboard and take off, and scans for what a faction forbids.

/// Adds cargo to a hold, or with `remove` takes it out. It does all of that or none.
struct ChangeCargo {
  static constexpr std::array kForm{"change_cargo", "ship", "cargo", "remove"};
  ShipId ship;
  Cargo cargo;
  bool remove = false;
};
Refusal check(const World& world, const ChangeCargo& command);
void apply(World& world, const ChangeCargo& command);

/// Event: `by` scanned `ship`, which held this cargo that the scanner's faction forbids.
struct ShipScanned {
  ShipId ship;
  ShipId by;
  Vec2 pos;
  Cargo contraband;
};

/// Looks into another ship's hold. A player who is caught loses the contraband, a fine and some standing.
struct Scan {
  static constexpr std::array kForm{"scan", "ship", "target"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
  ShipId target;
};
Refusal check(const World& world, const Scan& command);
void apply(World& world, const Scan& command);

}  // namespace towline
