#pragma once

#include <cstddef>

#include "sim/commands.hpp"

namespace towline {

// A ship whose script spawns copies of itself doubles in number again and again, all in one place. Such a crowd stops
// the game long before it reaches `kMaxShips`, so it has a limit of its own. A ship is *bred* if it has handlers or a
// pilot, and was spawned by the script of a ship that was itself spawned by a ship's script. So the mines that a
// minelayer drops are not bred.

inline constexpr std::size_t kMaxBredShips = 1000;

/// Carries out a command for the handler or the pilot of a ship whose `spawn_depth` is given.
Outcome execute_for_ship(World& world, int spawn_depth, const Command& command);

}  // namespace towline
