#include "script/host/talk_scripts.hpp"

#include "script/career/talk_api.hpp"
#include "script/host/script_host.hpp"
#include "script/vm/binding.hpp"

namespace towline {

Talk make_talk(lua_State* lua, const ScriptHost& host, TalkKind kind, const Talk& written, const TalkScript& script) {
  const auto call_with_table = [&](const Hook& hook, int results) {
    lua_settop(lua, 1);
    host.push(lua, hook);
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, results);
  };
  Talk talk = written;
  if (script.pages) {
    call_with_table(script.pages, 2);
    Talk made = read_talk(lua, 2, 3, "in what 'talk' returned", kind);
    if (!lua_isnil(lua, 3)) return made;
    talk.pages = std::move(made.pages);
  }
  std::vector<bool> shown;
  for (const Hook& condition : script.conditions) {
    if (condition) call_with_table(condition, 1);
    shown.push_back(!condition || lua_toboolean(lua, 2) != 0);
  }
  keep_choices(talk, shown);
  return talk;
}

}  // namespace towline
