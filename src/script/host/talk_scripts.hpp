#pragma once

#include "content/defs/talk.hpp"

struct lua_State;

namespace towline {

class ScriptHost;

/// Returns a stage's or an offer's talk once its functions have run. The mission's table `m` must be at index 1.
Talk make_talk(lua_State* lua, const ScriptHost& host, TalkKind kind, const Talk& written, const TalkScript& script);

}  // namespace towline
