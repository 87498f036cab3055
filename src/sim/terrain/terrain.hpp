#pragma once

#include <string_view>

#include "sim/state/ship.hpp"

namespace towline {

/// Makes the world's structures those of the system and the course in play. It builds the new ones, takes away those
/// that the files no longer have, and rebuilds those that the files have moved or changed.
void update_structures(World& world);

/// Brings the structures, wells and currents up to date. Call it whenever the system or the course has changed.
void update_terrain(World& world);

/// Forgets the structures of the system that is being left, and the fields there that nobody owns.
void leave_terrain(World& world);

/// Returns the course's structure with this id. The result names nothing if there is none.
ShipId course_structure(const World& world, std::string_view id);

}  // namespace towline
