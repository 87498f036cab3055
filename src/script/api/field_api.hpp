#pragma once

#include "script/api/api.hpp"

struct lua_State;

namespace towline {

void define_field_handle(lua_State* lua);

/// These implement `world.well`, `world.current` and `world.pull`.
int make_well(lua_State* lua);
int make_current(lua_State* lua);
int pull_at(lua_State* lua);

std::span<const Member> field_members();

}  // namespace towline
