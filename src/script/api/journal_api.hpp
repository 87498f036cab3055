#pragma once

#include "script/api/api.hpp"

namespace towline {

/// The part of a scenario's `player` that deals with missions.
std::span<const Member> journal_members();

/// The place of a mission's stage, given by its id or as a number from 1.
std::size_t check_stage(lua_State* lua, int index, const MissionDef& def);

/// Adds `campaign` to the table on top of the stack.
void add_campaign_module(lua_State* lua);

}  // namespace towline
