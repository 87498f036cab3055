#pragma once

#include <array>
#include <cstdint>

#include "sim/state/command.hpp"

namespace towline {

/// What the ship's next harpoon would aim at: its target if that is in reach, or else the nearest thing, favouring what
/// lies ahead. It looks at every ship, so it is for the player's one ship; a script names its target.
ShipId harpoon_target(const World& world, ShipId ship);

/// Moves each harpoon through the tick, and makes a line of each that bites. The hulls must have been indexed.
void fly_harpoons(World& world);

/// Takes back a ship's harpoons that are in flight.
void recall_harpoons(World& world, ShipId ship);

/// Drops every line and harpoon that this ship is at the near end of.
void let_go(World& world, ShipId ship);

/// Drops a ship's own lines and harpoons, and every line that others have on it.
void detach_all_lines(World& world, ShipId ship);

/// Makes a mount's harpoon ready again, after its delay.
void reload_harpoon(World& world, ShipId ship, std::uint32_t mount);

/// Where a mount's line is drawn from, in radii.
Vec2 tow_point(const Ship& ship, std::uint32_t mount);

/// Event: `ship` fired a harpoon.
struct HarpoonFired {
  ShipId ship;
  Vec2 pos;
};

/// Event: a harpoon from `ship` bit `target` at `pos`, and is now the line `tether`.
struct HarpoonBit {
  ShipId ship;
  ShipId target;
  TetherId tether;
  Vec2 pos;
  Vec2 vel;
};

/// Event: a harpoon from `ship` ran out of line.
struct HarpoonMissed {
  ShipId ship;
  Vec2 pos;  ///< Of the tow point.
  Vec2 vel;
  Vec2 reach;  ///< From the tow point to the harpoon.
};

/// With no `target`, the harpoon aims at `harpoon_target`, or failing that straight ahead.
struct FireHarpoon {
  static constexpr std::array kForm{"fire_harpoon", "ship", "target"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
  ShipId target;
};
Refusal check(const World& world, const FireHarpoon& command);
void apply(World& world, const FireHarpoon& command);

/// Drops every line and harpoon that a ship has put out.
struct LetGo {
  static constexpr std::array kForm{"let_go", "ship"};
  ShipId ship;
};
Refusal check(const World& world, const LetGo& command);
void apply(World& world, const LetGo& command);

}  // namespace towline
