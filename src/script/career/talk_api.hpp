#pragma once

#include <vector>

#include "content/defs/talk.hpp"

struct lua_State;

namespace towline {

/// While a mission's handler runs, the registry has the mission's table `m` under this key.
inline constexpr const char* kMissionTableKey = "towline.m";

/// Reads a talk that a mission has made at run time, from the values at two indices of the stack. Either may be nil.
/// Choices whose `when` is false, or is a function that returns false, are left out.
Talk read_talk(lua_State* lua, int pages, int choices, const char* context, TalkKind kind);

/// Leaves out the choices for which `shown` is false. Those that stay remember their places.
void keep_choices(Talk& talk, const std::vector<bool>& shown);

}  // namespace towline
