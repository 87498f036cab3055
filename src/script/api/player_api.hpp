#pragma once

#include <span>

#include "script/api/api.hpp"
#include "script/api/ship_api.hpp"

namespace towline {

/// Returns the members of `player` that say what the player has.
std::span<const Member> player_members();

/// Returns the members of `player` with which missions and scenarios give and take.
std::span<const Member> player_gifts();

/// Returns the members of `player` with which a scenario sends the same commands as the screens.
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

// These read the arguments of an action that takes none, and of one that takes a ship.
template <class Kind>
Command plain_command(lua_State* /*lua*/) {
  return Kind{};
}
template <class Kind>
Command command_for_ship(lua_State* lua) {
  return Kind{check_ship(lua, 1)};
}

/// Returns the player's career, or an empty career if the game has none.
const Career& career_of(lua_State* lua);

/// Reads an argument that counts the ships in `player.hangar` from 1, and returns the index.
std::size_t check_place_in_hangar(lua_State* lua, int index);

/// Reads an argument that is the id of a port or of a system. If both have that id, the port is meant.
Destination check_destination(lua_State* lua, int index);

}  // namespace towline
