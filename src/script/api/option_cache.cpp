#include "script/api/option_cache.hpp"

#include <bit>

#include "core/random.hpp"

namespace towline {
namespace {

constexpr int kMaxOptions = 16;
constexpr std::size_t kMaxOptionLength = 32;

std::optional<std::uint64_t> hash_of_scalar(lua_State* lua, int index) {
  const int type = lua_type(lua, index);
  if (type == LUA_TBOOLEAN) return scramble(1 + static_cast<std::uint64_t>(lua_toboolean(lua, index)));
  if (type == LUA_TNUMBER) return ~scramble(std::bit_cast<std::uint64_t>(lua_tonumber(lua, index)));
  if (type != LUA_TSTRING || lua_rawlen(lua, index) > kMaxOptionLength) return std::nullopt;
  return std::hash<std::string_view>{}(check_text(lua, index));
}

}  // namespace

std::optional<std::uint64_t> hash_of_options(lua_State* lua, int index) {
  if (lua_isnoneornil(lua, index)) return 0;
  if (!lua_istable(lua, index)) return std::nullopt;
  // The hashes are summed, because the order of a table's keys changes from run to run.
  std::uint64_t sum = 0;
  int count = 0;
  for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
    const std::optional<std::uint64_t> key = hash_of_scalar(lua, -2);
    const std::optional<std::uint64_t> value = hash_of_scalar(lua, -1);
    if (!key || !value || ++count > kMaxOptions) {
      lua_pop(lua, 2);
      return std::nullopt;
    }
    sum += scramble(scramble(*key) + *value);
  }
  return sum;
}

}  // namespace towline
