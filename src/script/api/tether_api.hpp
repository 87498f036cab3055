#pragma once

#include "script/api/api.hpp"
#include "sim/towing/tethers.hpp"

struct lua_State;

namespace towline {

void define_tether_handle(lua_State* lua);
void push_tether(lua_State* lua, TetherId id);

/// Implements `world.tether`.
int make_tether(lua_State* lua);

std::span<const Member> tether_members();
void walk_tie(Schema& schema, Tie& tie);

}  // namespace towline
