#pragma once

#include <span>

#include "script/api/api.hpp"

namespace towline {

/// Returns the members of `world` that are about what a career remembers of each system.
std::span<const Member> world_memory_members();

/// Returns the members of a ship's handle that are about its identity, and whether it is remembered.
std::span<const Member> ship_memory_members();

}  // namespace towline
