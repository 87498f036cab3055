#pragma once

#include "script/api/api.hpp"

namespace towline {

/// Returns the members of `player` that list offers and missions.
std::span<const Member> journal_views();

/// Returns the members of a scenario's `player` that deal with missions.
std::span<const Member> journal_members();

/// Reads an argument that is a stage's id or its number from 1, and returns the stage's index.
std::size_t check_stage(lua_State* lua, int index, const MissionDef& def);

/// Adds `campaign` to the table on top of the stack.
void add_campaign_module(lua_State* lua);

}  // namespace towline
