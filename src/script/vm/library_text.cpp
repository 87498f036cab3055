#include <array>

#include "content/schema/text_value.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/library.hpp"

namespace towline {
namespace {

bool is_text_table_at(lua_State* lua, int index) {
  if (!lua_istable(lua, index)) return false;
  lua_pushstring(lua, kTextTableMarker);
  const bool marked = lua_rawget(lua, index) == LUA_TBOOLEAN;
  lua_pop(lua, 1);
  return marked;
}

/// Pushes a text table for the message at `message`, whose arguments are the values from `first_argument` on. Limits
/// are left to `read_text_table`, because a script may change the table before it uses it.
void push_text_table(lua_State* lua, int message, int first_argument, bool translate) {
  luaL_checktype(lua, message, LUA_TSTRING);
  const int last = lua_gettop(lua);
  lua_newtable(lua);
  lua_pushvalue(lua, message);
  lua_rawseti(lua, -2, 1);
  for (int i = first_argument; i <= last; ++i) {
    luaL_argexpected(lua, lua_isstring(lua, i) != 0 || is_text_table_at(lua, i), i, "text or number");
    lua_pushvalue(lua, i);
    lua_rawseti(lua, -2, i - first_argument + 2);
  }
  lua_pushboolean(lua, translate ? 1 : 0);
  lua_setfield(lua, -2, kTextTableMarker);
}

/// Sets a field of the table on top of the stack to the string that is argument `index`.
void set_from_argument(lua_State* lua, const char* field, int index) {
  lua_pushvalue(lua, index);
  lua_setfield(lua, -2, field);
}

int make_plain_message(lua_State* lua) {
  push_text_table(lua, 1, 2, true);
  return 1;
}

int make_plural_message(lua_State* lua) {
  luaL_checktype(lua, 2, LUA_TSTRING);
  const lua_Integer count = luaL_checkinteger(lua, 3);
  push_text_table(lua, 1, 4, true);
  set_from_argument(lua, "plural", 2);
  lua_pushinteger(lua, count);
  lua_setfield(lua, -2, "count");
  return 1;
}

int make_context_message(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TSTRING);
  push_text_table(lua, 2, 3, true);
  set_from_argument(lua, "context", 1);
  return 1;
}

int make_inline_name(lua_State* lua) {
  push_text_table(lua, 1, 2, true);
  push_text(lua, kCasingNames[static_cast<std::size_t>(Casing::kInline)]);
  lua_setfield(lua, -2, "casing");
  return 1;
}

int make_verbatim(lua_State* lua) {
  push_text_table(lua, 1, 2, false);
  return 1;
}

int mark_constant(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TSTRING);
  lua_settop(lua, 1);
  return 1;
}

}  // namespace

void add_text_functions(lua_State* lua) {
  TOWLINE_ASSERT(lua_istable(lua, -1));
  constexpr std::array<luaL_Reg, 7> kFunctions{{{"tr", make_plain_message},
                                                {"trn", make_plural_message},
                                                {"trc", make_context_message},
                                                {"tr_inline", make_inline_name},
                                                {"tr_noop", mark_constant},
                                                {"verbatim", make_verbatim},
                                                {nullptr, nullptr}}};
  luaL_setfuncs(lua, kFunctions.data(), 0);
}

}  // namespace towline
