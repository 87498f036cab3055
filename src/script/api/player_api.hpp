#pragma once

#include <span>

#include "script/api/api.hpp"

namespace towline {

/// The part of `player` that any script may use: what the player has, and `pay`.
std::span<const Member> player_members();

/// What the player can do, by the commands that the screens send. They are for scenarios.
std::span<const Member> player_actions();

/// Wraps an action so that a `Fault` in reading its arguments is returned as false and the reason, like any refusal.
template <Command (*Read)(lua_State*)>
int action(lua_State* lua) {
  Refusal refusal;
  try {
    refusal = submit(lua, Read(lua)).refusal;
  } catch (const Fault& fault) {
    refusal = verbatim(fault.what());
  }
  return push_verdict(lua, refusal);
}

/// The id of a port or of a system. A port's wins.
Destination check_destination(lua_State* lua, int index);

}  // namespace towline
