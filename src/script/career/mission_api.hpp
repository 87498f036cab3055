#pragma once

#include "script/api/api.hpp"

namespace towline {

class Undo;

/// Records where a handler has asked its mission to go. The transition takes effect when the handler returns.
struct StageTransition {
  enum class Kind : std::uint8_t { kStay, kNext, kGo, kFinish, kFail };

  Kind kind = Kind::kStay;
  std::size_t stage = 0;
  Text reason;
};

/// Extends the API for mission handlers. The `mission` functions act on the mission whose number is `owner_id`.
struct MissionApi : Api {
  World& mutable_world;
  StageTransition transition = {};
  Undo* undo = nullptr;  ///< It records the changes of the handler that is running.
};

/// Adds `world`, `player`, `mission` and `campaign` to the table on top of the stack.
void add_mission_modules(lua_State* lua);

std::span<const Member> mission_members();

}  // namespace towline
