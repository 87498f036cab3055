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

/// Guards `string.rep`. Repeating an empty string takes no memory, so no limit would stop it, and the result is
/// returned directly.
int charged_repeat(lua_State* lua) {
  const bool empty = check_text(lua, 1).empty() && (lua_isnoneornil(lua, 3) || check_text(lua, 3).empty());
  if (!empty) return call_original(lua);
  luaL_checkinteger(lua, 2);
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
  return call_original(lua);
}

}  // namespace

void guard_string_library(lua_State* lua) {
  lua_pushnil(lua);
  lua_setfield(lua, -2, "dump");
  wrap_function(lua, "find", guarded<charged_find>);
  wrap_function(lua, "match", guarded<charged_search<Search::kFirst, 3>>);
  wrap_function(lua, "gmatch", guarded<charged_search<Search::kEveryNoAnchor, 3>>);
  wrap_function(lua, "gsub", guarded<charged_search<Search::kEvery, 0>>);
  wrap_function(lua, "rep", charged_repeat);
  wrap_function(lua, "format", format_without_addresses);
}

}  // namespace towline
