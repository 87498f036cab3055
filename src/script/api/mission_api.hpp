#pragma once

#include "script/api/api.hpp"

namespace towline {

/// Where a handler has asked its mission to go. It takes effect when the handler returns.
struct StageTransition {
  enum class Kind : std::uint8_t { kStay, kNext, kGo, kFinish, kFail };

  Kind kind = Kind::kStay;
  std::size_t stage = 0;
  Text reason;
};

/// The `mission` functions act on the mission that is the `owner_id`.
struct MissionApi : Api {
  World& changing;
  StageTransition transition = {};
};

/// Adds `world`, `player`, `mission` and `campaign` to the table on top of the stack.
void add_mission_modules(lua_State* lua);

std::span<const Member> mission_members();

}  // namespace towline
