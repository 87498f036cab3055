#include <algorithm>

#include "script/vm/binding.hpp"
#include "script/vm/library.hpp"
#include "script/vm/pattern_cost.hpp"
#include "script/vm/sandbox.hpp"

namespace towline {
namespace {

/// Converts a 1-based position, which may be negative, to an offset.
std::size_t offset_of(lua_Integer position, std::size_t length) {
  const auto size = static_cast<lua_Integer>(length);
  if (position > 0) return static_cast<std::size_t>(position - 1);
  return position == 0 || position < -size ? 0 : static_cast<std::size_t>(size + position);
}

/// Charges a pattern search to the budget and then runs it. `StartArgument` is 0 for a function that always starts at
/// the beginning.
template <Search Kind, int StartArgument>
int charged_search(lua_State* lua) {
  const std::string_view text = check_text(lua, 1);
  const std::string_view pattern = check_text(lua, 2);
  const std::size_t start = StartArgument == 0 ? 0 : offset_of(luaL_optinteger(lua, StartArgument, 1), text.size());
  Sandbox& sandbox = Sandbox::of(lua);
  if (sandbox.limited())
    sandbox.charge(static_cast<double>(pattern_cost(text, pattern, start, Kind, sandbox.allowance())));
  return call_original(lua);
}

int charged_find(lua_State* lua) {
  const std::string_view pattern = check_text(lua, 2);
  const bool plain = lua_toboolean(lua, 4) != 0 || pattern.find_first_of("^$*+?.([%-") == std::string_view::npos;
  if (!plain) return charged_search<Search::kFirst, 3>(lua);
  // At worst the whole pattern is compared at every position, many bytes at a time.
  const auto positions = static_cast<double>(check_text(lua, 1).size());
  Sandbox::of(lua).charge(positions * (1 + static_cast<double>(pattern.size())) / 64);
  return call_original(lua);
}

/// Guards `string.gsub`, which reads its whole replacement at every match. A replacement made of empty captures, or
/// found through a long chain of tables, takes time and no memory.
int charged_substitute(lua_State* lua) {
  constexpr double kFreeCaptures = 16;
  const double captures =
      lua_type(lua, 3) == LUA_TSTRING ? static_cast<double>(std::ranges::count(check_text(lua, 3), '%')) : 0;
  const double extra = std::max(captures - kFreeCaptures, 0.0) / 4 + lookup_cost(lua, 3) - 1;
  Sandbox::of(lua).charge(extra * static_cast<double>(check_text(lua, 1).size() + 1));
  Sandbox::of(lua).note_work(kWorkPerClockCheck);
  return charged_search<Search::kEvery, 0>(lua);
}

/// Guards `string.pack`, which a short format such as "c999999999" can keep busy until memory runs out.
int clocked_pack(lua_State* lua) {
  Sandbox::of(lua).note_work(kWorkPerClockCheck);
  return call_original(lua);
}

/// Guards `utf8.codes`, whose iterator may skip any number of continuation bytes in one call.
int clocked_codes(lua_State* lua) {
  const int results = call_original(lua);
  const auto step = [](lua_State* state) {
    const std::string_view text = check_text(state, 1);
    const std::string_view ahead =
        text.substr(std::min(static_cast<std::size_t>(lua_tointeger(state, 2)), text.size()));
    const auto stop =
        std::ranges::find_if(ahead, [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; });
    Sandbox::of(state).note_work(static_cast<double>(stop - ahead.begin()));
    return call_original(state);
  };
  lua_pushvalue(lua, -results);
  lua_pushcclosure(lua, step, 1);
  lua_replace(lua, -results - 1);
  return results;
}

/// Guards `string.rep`. Repeating an empty string takes no memory, so no limit would stop it, and the result is
/// returned directly.
int charged_repeat(lua_State* lua) {
  const bool empty = check_text(lua, 1).empty() && (lua_isnoneornil(lua, 3) || check_text(lua, 3).empty());
  const auto count = static_cast<double>(luaL_checkinteger(lua, 2));
  if (!empty) {
    Sandbox::of(lua).note_work(count * static_cast<double>(1 + lua_rawlen(lua, 1)));
    return call_original(lua);
  }
  lua_pushliteral(lua, "");
  return 1;
}

/// Guards `string.format` so that addresses, which differ on every run, stay out of the result.
int format_without_addresses(lua_State* lua) {
  const std::string_view format = check_text(lua, 1);
  int argument = 1;
  for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
    at = std::min(format.find_first_not_of("-+ #.0123456789", at + 1), format.size() - 1);
    if (format[at] == 'p') return luaL_error(lua, "the format %%p is not available to scripts");
    if (format[at] == '%' || ++argument > lua_gettop(lua) || format[at] != 's') continue;
    push_display_text(lua, argument);
    lua_replace(lua, argument);
  }
  return clocked_by_length(lua);
}

}  // namespace

int clocked_by_length(lua_State* lua) {
  std::size_t bytes = 0;
  for (int i = lua_gettop(lua); i > 0; --i) bytes += lua_type(lua, i) == LUA_TSTRING ? lua_rawlen(lua, i) : 1;
  Sandbox::of(lua).note_work(static_cast<double>(bytes));
  return call_original(lua);
}

void guard_utf8_library(lua_State* lua) {
  for (const char* name : {"char", "codepoint", "len", "offset"}) wrap_function(lua, name, clocked_by_length);
  wrap_function(lua, "codes", clocked_codes);
}

void guard_string_library(lua_State* lua) {
  lua_pushnil(lua);
  lua_setfield(lua, -2, "dump");
  wrap_function(lua, "find", guarded<charged_find>);
  wrap_function(lua, "match", guarded<charged_search<Search::kFirst, 3>>);
  wrap_function(lua, "gmatch", guarded<charged_search<Search::kEveryNoAnchor, 3>>);
  wrap_function(lua, "gsub", guarded<charged_substitute>);
  for (const char* name : {"byte", "lower", "packsize", "reverse", "unpack", "upper"})
    wrap_function(lua, name, clocked_by_length);
  wrap_function(lua, "pack", clocked_pack);
  wrap_function(lua, "rep", charged_repeat);
  wrap_function(lua, "format", format_without_addresses);
}

}  // namespace towline
