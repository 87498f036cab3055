#pragma once

#include <array>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "sim/state/command.hpp"

namespace towline {

// An object in sections is one rigid body until a seam parts. Whatever is then no longer joined becomes a piece, which
// is a body with a definition of its own. docs/ships.md has the rules.

/// Returns what has happened to a seam, or null if nothing has.
const SeamState* find_seam_state(const Ship& ship, const Seam& seam);

/// Returns what has happened to a seam, and gives it an entry if it has none.
SeamState& seam_state(Ship& ship, const Seam& seam);

/// Returns whether a seam still joins its sections.
bool seam_holds(const Ship& ship, const Seam& seam);

/// Returns the index of the section that is nearest to a point in the world, and the distance to it in metres. The hull
/// must have sections.
std::pair<std::size_t, double> nearest_section(const World& world, ShipId id, Vec2 point);

/// Returns where a place on a hull is in the world, given in radii about the sprite's middle.
Vec2 sprite_point(const World& world, ShipId id, Vec2 at);
/// Returns the middle of a seam, in the world.
Vec2 seam_pos(const World& world, ShipId id, const Seam& seam);

/// Adds a body for a piece of `whole`, where that part of it now is and moving as it does. `whole` is not changed.
ShipId add_piece(World& world, ShipId whole, std::shared_ptr<const ShipDef> def);

/// Moves the lines that are tied to `whole`, whose definition was `was`, to the pieces that now have their anchors. No
/// anchor moves in the world.
void pass_lines_to(World& world, ShipId whole, const ShipDef& was, const std::vector<ShipId>& pieces);

/// Parts a seam of a ship in play, and returns the pieces, heaviest first. The first is the ship itself. There must be
/// room in the world for a ship for each section.
std::vector<ShipId> part_seam(World& world, ShipId id, const std::string& seam, ShipId by);

/// Returns whether the world has room for all the pieces that a hull could part into.
bool has_room_for_pieces(const World& world, const ShipDef& hull);

/// Event: a seam of `ship` parted. `by` is empty if no ship did it.
struct SeamParted {
  ShipId ship;
  ShipId piece;  ///< What came away. It is empty if other seams still hold the hull together.
  ShipId by;
  Vec2 pos;
  Vec2 vel;
  std::string seam;
};

/// Parts a seam, however strong it is.
struct CutSeam {
  static constexpr std::array kForm{"cut_seam", "ship", "seam"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
  std::string seam;
};
Refusal check(const World& world, const CutSeam& command);
Outcome apply(World& world, const CutSeam& command);

}  // namespace towline
