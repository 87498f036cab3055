#pragma once

#include <string>

#include "core/text.hpp"

namespace towline {

struct Mission;
struct World;

// Whether the ports and systems that a mission's stages name exist, and whether the player can get to them.

/// Brings `mission.places` up to date. Call it whenever `m` may have changed.
void note_places(const World& world, Mission& mission);
/// Does the same after a load. A save of format 2 or earlier lists no places, so this infers what it can.
void note_saved_places(const World& world, Mission& mission);

/// Whether any of `mission.places` is gone, needed or not. It is cheap enough to ask in every tick.
bool has_lost_a_place(const World& world, const Mission& mission);

/// The id of a place that the mission's coming stages need, and that has existed but is gone. It is empty if none is.
std::string missing_place(const World& world, const Mission& mission);

/// What keeps the player from a place that a mission's goals name.
struct Obstruction {
  Text reason;              ///< A clause with no capital or full stop. It is empty if the way is clear.
  bool is_certain = false;  ///< Otherwise the mission's own script runs first, and may clear the way.
};

/// Finds the first port on the way that is closed, or place that is gone or has no route to it.
Obstruction find_obstruction(const World& world, const Mission& mission);

}  // namespace towline
