#pragma once

#include <optional>
#include <span>

#include "script/api/api.hpp"

namespace towline {

// These return the members of each module with which scripts stage a scene.
std::span<const Member> world_scene_members();
std::span<const Member> mission_scene_members();
std::span<const Member> player_scene_members();

/// Implements `world.signal`.
int send_signal(lua_State* lua);

/// Holds the options of `player.allow`. One that is not given stays as it is.
struct Permissions {
  std::optional<bool> landing;
  std::optional<bool> jumping;
  std::optional<bool> autopilot;
  Text reason;
};

void walk_permissions(Schema& schema, Permissions& permissions);
void walk_effect_options(Schema& schema, ShowEffect& effect);

}  // namespace towline
