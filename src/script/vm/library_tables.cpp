#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

#include "core/strings.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/handles.hpp"
#include "script/vm/library.hpp"
#include "script/vm/sandbox.hpp"

namespace towline {
namespace {

/// No table that fits in a script's memory has more items than this. A greater length comes from `__len`, a sparse
/// table or an argument, and is refused even in a scenario, which has no budget to stop it.
constexpr double kMaxTableRange = 1U << 26U;

/// Charges for visiting `count` items of the table that is argument 1, at `each` instructions an item.
void charge_items(lua_State* lua, double count, double each) {
  if (std::isnan(count) || count <= 0) return;
  const double work = count * lookup_cost(lua, 1);
  Sandbox::of(lua).charge(each * work);
  if (work > kMaxTableRange)
    luaL_error(lua, "the range is longer than the limit of %s items", grouped(kMaxTableRange).c_str());
}

/// Keys sort by type (numbers, strings, booleans, handles, then tables and functions), and by value within a type.
using KeyOrder = std::tuple<int, double, lua_Integer, std::string_view>;

KeyOrder key_order(lua_State* lua, int index) {
  switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
      return {0, lua_tonumber(lua, index), lua_tointeger(lua, index), {}};
    case LUA_TSTRING:
      return {1, 0, 0, check_text(lua, index)};
    case LUA_TBOOLEAN:
      return {2, 0, lua_toboolean(lua, index), {}};
    case LUA_TUSERDATA:
      return {3, 0, packed_handle_at(lua, index), {}};
    default:
      break;
  }
  const auto serial = static_cast<lua_Integer>(Sandbox::of(lua).serial_number(index));
  const int rank = serial == 0 ? library_rank(lua, index) : 0;
  if (serial == 0 && rank == 0) luaL_error(lua, "a table with one of the game's functions as a key has no fixed order");
  return {4, static_cast<double>(rank), serial, {}};
}

/// Implements `next` by finding the least key after the given one. That takes a pass over the table, so `pairs` does
/// not use this function.
int ordered_next(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  const KeyOrder after = lua_isnil(lua, 2) ? KeyOrder{-1, 0, 0, {}} : key_order(lua, 2);
  KeyOrder least{5, 0, 0, {}};
  double seen = 0;
  std::size_t bytes = 0;
  lua_pushnil(lua);
  for (lua_pushnil(lua); lua_next(lua, 1) != 0; ++seen) {
    lua_pop(lua, 1);
    const KeyOrder order = key_order(lua, -1);
    bytes += std::get<std::string_view>(order).size();
    if (order <= after || order >= least) continue;
    least = order;
    lua_copy(lua, -1, 3);
  }
  Sandbox::of(lua).charge(4 * seen);
  Sandbox::of(lua).note_work(static_cast<double>(bytes));
  if (lua_isnil(lua, 3)) return 1;
  lua_pushvalue(lua, 3);
  lua_rawget(lua, 1);
  return 2;
}

/// This is the iterator that `pairs` returns. Its upvalues are the table, its sorted keys, and the count of keys
/// visited.
int next_sorted_key(lua_State* lua) {
  if (lua_istable(lua, 1)) {
    // Lua's own iterator has no state, so a call that does not follow on from the last is answered by `next`.
    lua_settop(lua, 2);
    lua_rawgeti(lua, lua_upvalueindex(2), lua_tointeger(lua, lua_upvalueindex(3)));
    if (lua_rawequal(lua, 1, lua_upvalueindex(1)) == 0 || lua_rawequal(lua, 2, 3) == 0) return ordered_next(lua);
  }
  for (lua_Integer i = lua_tointeger(lua, lua_upvalueindex(3)) + 1;; ++i) {
    if (lua_rawgeti(lua, lua_upvalueindex(2), i) == LUA_TNIL) return 1;
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
      lua_pushinteger(lua, i);
      lua_replace(lua, lua_upvalueindex(3));
      return 2;
    }
    lua_pop(lua, 2);
  }
}

int ordered_pairs(lua_State* lua) {
  if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) return call_original(lua);
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 1);
  lua_newtable(lua);
  std::vector<std::pair<KeyOrder, lua_Integer>> keys;
  for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
    lua_copy(lua, -2, -1);
    keys.emplace_back(key_order(lua, -1), std::ssize(keys) + 1);
    lua_rawseti(lua, 2, std::ssize(keys));
  }
  Sandbox::of(lua).charge(20 * static_cast<double>(keys.size()));
  for (const auto& key : keys)
    Sandbox::of(lua).note_work(static_cast<double>(std::get<std::string_view>(key.first).size()));
  std::ranges::sort(keys);

  lua_pushvalue(lua, 1);
  lua_createtable(lua, static_cast<int>(keys.size()), 0);
  lua_Integer place = 0;
  for (const auto& key : keys) {
    lua_rawgeti(lua, 2, key.second);
    lua_rawseti(lua, -2, ++place);
  }
  lua_pushinteger(lua, 0);
  lua_pushcclosure(lua, guarded<next_sorted_key>, 3);
  lua_pushvalue(lua, 1);
  return 2;
}

/// The merge sort keeps its comparison and its two buffers at these stack indices.
constexpr int kComparison = 2;
constexpr int kRun = 3;
constexpr int kMerged = 4;

bool sorts_before(lua_State* lua, lua_Integer a, lua_Integer b) {
  const int top = lua_gettop(lua);
  lua_pushvalue(lua, kComparison);
  lua_rawgeti(lua, kRun, a);
  lua_rawgeti(lua, kRun, b);
  const bool custom = !lua_isnil(lua, kComparison);
  // Comparing two strings takes as long as the shorter, and runs no instruction.
  if (lua_type(lua, -1) == LUA_TSTRING) Sandbox::of(lua).note_work(static_cast<double>(lua_rawlen(lua, -1)));
  if (custom) lua_call(lua, 2, 1);
  const bool before = (custom ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT)) != 0;
  lua_settop(lua, top);
  return before;
}

void merge_runs(lua_State* lua, lua_Integer first, lua_Integer middle, lua_Integer end) {
  for (lua_Integer left = first, right = middle, out = first; out < end; ++out) {
    const bool take_right = left == middle || (right < end && sorts_before(lua, right, left));
    lua_rawgeti(lua, kRun, take_right ? right++ : left++);
    lua_rawseti(lua, kMerged, out);
  }
}

/// Implements `table.sort` as a merge sort. Lua's own sort picks pivots by the clock, so equal items would end up in a
/// different order on each run.
int stable_sort(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  if (!lua_isnoneornil(lua, kComparison)) luaL_checktype(lua, kComparison, LUA_TFUNCTION);
  lua_settop(lua, kComparison);
  const lua_Integer count = luaL_len(lua, 1);
  Sandbox& sandbox = Sandbox::of(lua);
  charge_items(lua, static_cast<double>(count), 1);
  lua_newtable(lua);
  lua_newtable(lua);
  for (lua_Integer i = 1; i <= count; ++i) {
    lua_geti(lua, 1, i);
    lua_rawseti(lua, kRun, i);
  }
  for (lua_Integer width = 1; width < count; width *= 2) {
    sandbox.charge(4 * static_cast<double>(count));
    for (lua_Integer first = 1; first <= count; first += 2 * width) {
      merge_runs(lua, first, std::min(first + width, count + 1), std::min(first + 2 * width, count + 1));
    }
    lua_rotate(lua, kRun, 1);
  }
  for (lua_Integer i = 1; i <= count; ++i) {
    lua_rawgeti(lua, kRun, i);
    lua_seti(lua, 1, i);
  }
  return 0;
}

/// Charges for a function that loops in C from argument `First` to argument `Last`, which by default is the table's
/// length.
template <int First, int Last>
int charged_by_range(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  if (lua_isnoneornil(lua, Last)) {
    // The length is asked for once and passed on, because __len need not give the same answer twice.
    const lua_Integer length = luaL_len(lua, 1);
    lua_settop(lua, std::max(lua_gettop(lua), Last));
    lua_pushinteger(lua, length);
    lua_replace(lua, Last);
  }
  // Only `move` has a fifth argument, which is the table that it writes to.
  charge_items(lua, (lua_tonumber(lua, Last) - lua_tonumber(lua, First)) * lookup_cost(lua, 5), 2);
  return call_original(lua);
}

/// Guards `table.concat`, which a few long items can keep busy until memory runs out.
int charged_concat(lua_State* lua) {
  Sandbox::of(lua).note_work(kWorkPerClockCheck);
  return charged_by_range<3, 4>(lua);
}

/// Does what `insert` or `remove` does at a position, with one call of `__len`, which need not give the same answer
/// twice.
int shift_by_own_length(lua_State* lua, bool is_insert) {
  const lua_Integer length = luaL_len(lua, 1);
  const lua_Integer place = luaL_checkinteger(lua, 2);
  charge_items(lua, static_cast<double>(length), 2);
  luaL_argcheck(lua, (place >= 1 && place - 1 <= length) || (!is_insert && place == length), 2,
                "position out of bounds");
  is_insert ? lua_settop(lua, 3) : void(lua_geti(lua, 1, place));
  if (is_insert) {
    for (lua_Integer i = length; i >= place; --i) {
      lua_geti(lua, 1, i);
      lua_seti(lua, 1, i + 1);
    }
    lua_seti(lua, 1, place);
    return 0;
  }
  for (lua_Integer i = place; i < length; ++i) {
    lua_geti(lua, 1, i + 1);
    lua_seti(lua, 1, i);
  }
  lua_pushnil(lua);
  lua_seti(lua, 1, std::max(place, length));
  return 1;
}

/// Charges for `insert` and `remove`, which shift everything after the position when they are given `Arguments`
/// arguments.
template <int Arguments>
int charged_by_shift(lua_State* lua) {
  if (lua_gettop(lua) >= Arguments && lua_istable(lua, 1)) {
    if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL) return shift_by_own_length(lua, Arguments == 3);
    charge_items(lua, static_cast<double>(lua_rawlen(lua, 1)) - lua_tonumber(lua, 2), 2);
  }
  return call_original(lua);
}

}  // namespace

double lookup_cost(lua_State* lua, int index) {
  constexpr int kLongestChain = 2000;  // Lua gives up on a chain that is longer than this.
  constexpr int kLinksPerLookup = 8;
  if (!lua_istable(lua, index)) return 1;
  const int top = lua_gettop(lua);
  int links = 0;
  for (const char* event : {"__index", "__newindex"}) {
    lua_pushvalue(lua, index);
    for (int i = 0; i < kLongestChain && luaL_getmetafield(lua, -1, event) == LUA_TTABLE; ++i, ++links)
      lua_remove(lua, -2);
    lua_settop(lua, top);
  }
  return std::max(static_cast<double>(links) / kLinksPerLookup, 1.0);
}

void make_iteration_ordered(lua_State* lua) {
  wrap_function(lua, "next", guarded<ordered_next>);
  wrap_function(lua, "pairs", guarded<ordered_pairs>);
}

void guard_table_library(lua_State* lua) {
  wrap_function(lua, "sort", stable_sort);
  wrap_function(lua, "move", charged_by_range<2, 3>);
  wrap_function(lua, "unpack", charged_by_range<2, 3>);
  wrap_function(lua, "concat", charged_concat);
  wrap_function(lua, "insert", charged_by_shift<3>);
  wrap_function(lua, "remove", charged_by_shift<2>);
}

}  // namespace towline
