#pragma once

#include <span>

#include "script/api/api.hpp"

namespace towline {

/// Returns the members of a ship's handle that are about it as a load.
std::span<const Member> load_members();
/// Returns the members of `player` that say how the player's tows are going, and have gone.
std::span<const Member> salvage_views();
/// Returns the actions of `player` for the autopilot within a system, and for deals at a yard.
std::span<const Member> salvage_actions();

/// Implements `world.appraise`.
int appraise_load(lua_State* lua);

void walk_difficulty(Schema& schema, Difficulty& difficulty);

}  // namespace towline
