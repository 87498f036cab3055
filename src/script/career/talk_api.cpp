#include "script/career/talk_api.hpp"

#include "content/defs/catalog.hpp"
#include "script/api/api.hpp"
#include "script/vm/to_value.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

bool is_choice_shown(lua_State* lua, int choices, lua_Integer place) {
  const int top = lua_gettop(lua);
  lua_rawgeti(lua, choices, place);
  if (lua_getfield(lua, -1, "when") == LUA_TFUNCTION) {
    lua_getfield(lua, LUA_REGISTRYINDEX, kMissionTableKey);
    lua_call(lua, 1, 1);
  }
  const bool shown = lua_toboolean(lua, -1) != 0;
  lua_settop(lua, top);
  return shown;
}

}  // namespace

Talk read_talk(lua_State* lua, int pages, int choices, const char* context, TalkKind kind) {
  Value table;
  std::vector<bool> shown;
  for (const auto& [key, index] : {std::pair("talk", pages), std::pair("choices", choices)}) {
    if (lua_isnil(lua, index)) continue;
    luaL_checktype(lua, index, LUA_TTABLE);
    Value member = to_value(lua, index);
    member.key = key;
    for (Value& choice : index == choices ? std::span(member.items) : std::span<Value>()) {
      shown.push_back(choice.find("when") == nullptr || is_choice_shown(lua, choices, std::ssize(shown) + 1));
      choice.erase("when");
    }
    table.set(std::move(member));
  }
  Talk talk;
  TalkScript unused;
  Diagnostics faults;
  Schema::read(table, api_of(lua).catalog(), faults, [&](Schema& s) { walk_talk(s, kind, talk, unused); });
  throw_faults(faults, context);
  const Mission* mission = find_mission(api_of(lua).world, api_of(lua).owner_id);
  for (const Reply& reply : talk.choices) {
    if (mission != nullptr && !reply.next.empty() && !mission->def->find_stage(reply.next))
      throw Fault(mission->def->unknown_stage(reply.next));
  }
  keep_choices(talk, shown);
  return talk;
}

void keep_choices(Talk& talk, const std::vector<bool>& shown) {
  TOWLINE_ASSERT(shown.size() == talk.choices.size());
  std::vector<Reply> kept;
  for (std::size_t i = 0; i < shown.size(); ++i) {
    if (!shown[i]) continue;
    kept.push_back(std::move(talk.choices[i]));
    if (kept.size() != i + 1) kept.back().place = static_cast<int>(i) + 1;
  }
  talk.choices = std::move(kept);
}

}  // namespace towline
