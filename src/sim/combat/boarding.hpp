#pragma once

#include <array>

#include "sim/state/command.hpp"

namespace towline {

/// The tonnes that boarders with room to spare would take from a ship.
double loot_in(const World& world, ShipId ship);

/// Why `ship` cannot board `target` just now, or empty if it can.
Refusal boarding_refusal(const World& world, ShipId ship, ShipId target);

/// Takes as much cargo as fits, the dearest first. An emptied pod is gone.
void board(World& world, ShipId ship, ShipId target);

/// Event: `by` boarded `ship`, and took some or none of its cargo.
struct ShipBoarded {
  ShipId ship;
  ShipId by;
  Vec2 pos;
  Vec2 vel;
  Cargo taken;
};

/// Boards the ship's target now, or failing that the nearest thing that can be boarded.
struct Board {
  static constexpr std::array kForm{"board", "ship"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
};
Refusal check(const World& world, const Board& command);
void apply(World& world, const Board& command);

/// Empties the hold, as at a port.
struct Unload {
  static constexpr std::array kForm{"unload", "ship"};
  ShipId ship;
};
Refusal check(const World& world, const Unload& command);
void apply(World& world, const Unload& command);

}  // namespace towline
