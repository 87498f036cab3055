#pragma once

#include "script/api/api.hpp"

struct lua_State;

namespace towline {

void define_field_handle(lua_State* lua);

/// These implement `world.well`, `world.current`, `world.hard_place` and `world.pull`.
int make_well(lua_State* lua);
int make_heat(lua_State* lua);
int make_fog(lua_State* lua);
int make_current(lua_State* lua);
int make_hard_place(lua_State* lua);
int pull_at(lua_State* lua);
int exposure_at(lua_State* lua);
int fog_between(lua_State* lua);

std::span<const Member> field_members();

void walk_well_options(Schema& schema, AddField& command);
void walk_heat_options(Schema& schema, AddField& command);
void walk_fog_options(Schema& schema, AddField& command);
void walk_current_options(Schema& schema, AddField& command);
void walk_hard_place_options(Schema& schema, AddField& command);

}  // namespace towline
