#pragma once

#include "script/api/api.hpp"
#include "script/host/scenario.hpp"

namespace towline {

struct ScenarioApi : Api {
  const ScenarioHost& host;
  std::uint64_t seed;
};

/// Pushes a table of globals with every module that a scenario has. `api` must outlive the state.
void attach_scenario(lua_State* lua, ScenarioApi& api, std::string_view file = {});

// The API reference is made from these lists.
std::span<const Member> sim_members();
std::span<const Member> game_members();
std::span<const Member> scenario_player_members();
void walk_new_pilot(Schema& schema, NewPilot& pilot);

}  // namespace towline
