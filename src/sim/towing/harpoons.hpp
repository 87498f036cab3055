#pragma once

#include <array>
#include <cstdint>

#include "sim/state/command.hpp"

namespace towline {

/// Whether a mount is a harpoon that has keys of its own. A ship's only harpoon never is.
bool is_second_line(const Ship& ship, const Mount& mount);
/// Whether such a harpoon fired this line.
bool is_second_line(const World& world, const Tether& tether);

/// The launcher that would fire next, of the second lines or of the rest. It is null if every such harpoon is out.
const Mount* free_harpoon(const Ship& ship, bool second = false);

/// Whether `ship` has a line on `other`.
bool is_tied(const World& world, ShipId ship, ShipId other);

/// Whether a harpoon that `ship` fired at `target` bites `other` on meeting it. It passes over a friend or a neutral
/// under power, unless that is its target.
/// Only a `second` line that is aimed at it bites a load that the ship already has.
bool can_bite(const World& world, ShipId ship, ShipId other, ShipId target, bool second);

/// Why the ship cannot fire a harpoon now, or empty if it can.
Refusal harpoon_refusal(const World& world, ShipId ship, bool second = false);

/// Fires at `target`, or with none straight ahead. `harpoon_refusal` must be empty.
void fire_harpoon(World& world, ShipId ship, ShipId target, bool second = false);

/// Moves each harpoon through the tick, and makes a line of each that bites. The hulls must have been indexed.
void fly_harpoons(World& world);

/// Takes back a ship's harpoons that are in flight.
void recall_harpoons(World& world, ShipId ship);

/// Whether a ship has a line or a harpoon out, of its second lines or of the rest.
bool has_line_out(const World& world, ShipId ship, bool second);
/// Drops those lines and harpoons.
void let_go(World& world, ShipId ship, bool second);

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

/// Drops every line and harpoon that a ship has put out.
struct LetGo {
  static constexpr std::array kForm{"let_go", "ship"};
  ShipId ship;
};
Refusal check(const World& world, const LetGo& command);
void apply(World& world, const LetGo& command);

/// Drops all but a ship's second lines, or drops those if it has no others out.
struct LetGoFirst {
  static constexpr std::array kForm{"let_go_first", "ship"};
  ShipId ship;
};
inline Refusal check(const World& world, const LetGoFirst& command) { return check(world, LetGo{command.ship}); }
void apply(World& world, const LetGoFirst& command);

}  // namespace towline
