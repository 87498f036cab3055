#include "script/vm/to_value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/assert.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/handles.hpp"
#include "script/vm/vectors.hpp"

namespace towline {
namespace {

constexpr int kMaxValueDepth = 32;
constexpr std::size_t kMaxValues = 50'000;
constexpr std::size_t kMaxText = std::size_t{4} << 20U;

/// Copies a Lua value into a `Value`, within limits on its size and depth.
class ValueCopier {
 public:
  ValueCopier(lua_State* lua, const std::string& file, const SourceMap& map) : lua_(lua), file_(file), map_(map) {}

  /// Copies the value on top of the stack. `lines` is its place in the source, if that is known.
  Value copy(const SourceLines* lines, int line, int depth) {
    if (++values_ > kMaxValues)
      throw Fault(fmt::format("the data has more than the limit of {} values", grouped(kMaxValues)));
    Value value{.origin = {file_, lines != nullptr ? lines->line : line}};
    switch (lua_type(lua_, -1)) {
      case LUA_TBOOLEAN:
        value.type = Value::Type::kFlag;
        value.flag = lua_toboolean(lua_, -1) != 0;
        break;
      case LUA_TNUMBER:
        value.type = Value::Type::kNumber;
        value.number = lua_tonumber(lua_, -1);
        break;
      case LUA_TSTRING:
        value.type = Value::Type::kText;
        value.text = copy_text(-1);
        break;
      case LUA_TTABLE:
        copy_table(value, lines, depth + 1);
        break;
      default:
        const std::optional<Handle> handle = to_handle(lua_, -1);
        value.type = handle ? Value::Type::kHandle : Value::Type::kOther;
        value.handle = handle ? packed_handle_at(lua_, -1) : 0;
        value.text =
            lua_isnil(lua_, -1) ? "nil" : fmt::format("a {}", handle ? name_of(handle->kind) : luaL_typename(lua_, -1));
    }
    return value;
  }

 private:
  std::string copy_text(int index) {
    const std::string_view text = check_text(lua_, index);
    text_ += text.size();
    if (text_ > kMaxText)
      throw Fault(fmt::format("the data has more than the limit of {} MiB of text", kMaxText >> 20U));
    return std::string(text);
  }

  void copy_table(Value& table, const SourceLines* lines, int depth) {
    if (depth > kMaxValueDepth) {
      throw Fault(fmt::format("the data is nested more than the limit of {} deep (does a table contain itself?)",
                              kMaxValueDepth));
    }
    luaL_checkstack(lua_, 4, "the data is nested too deeply");
    while (lua_rawgeti(lua_, -1, std::ssize(table.items) + 1) != LUA_TNIL) {
      const std::size_t i = table.items.size();
      const bool written = lines != nullptr && i < lines->items.size();
      table.items.push_back(copy(written ? &lines->items[i] : nullptr, table.origin.line, depth));
      lua_pop(lua_, 1);
    }
    lua_pop(lua_, 1);

    for (lua_pushnil(lua_); lua_next(lua_, -2) != 0; lua_pop(lua_, 1)) {
      const lua_Integer position = lua_isinteger(lua_, -2) != 0 ? lua_tointeger(lua_, -2) : 0;
      if (position >= 1 && position <= std::ssize(table.items)) continue;
      std::string key = key_text();
      const SourceLines* written = lines != nullptr ? lines->member(key) : nullptr;
      const SourceLines* guess = written == nullptr && depth == 1 ? map_.anywhere.member(key) : nullptr;
      table.members.push_back(copy(written, guess != nullptr ? guess->line : table.origin.line, depth));
      table.members.back().key = std::move(key);
    }
    // Keys that are not text can share a name, as true and false do. A name must have one member, or a save would not
    // load as it was, and which member is kept must not depend on Lua's order.
    std::ranges::sort(table.members, [](const Value& a, const Value& b) {
      return a.key != b.key ? a.key < b.key : hash_of(a) < hash_of(b);
    });
    const auto repeats = std::ranges::unique(table.members, {}, &Value::key);
    table.members.erase(repeats.begin(), repeats.end());
  }

  /// Returns the current key as text. A key that is neither a name nor a list index becomes a name that no schema
  /// knows.
  std::string key_text() {
    if (lua_type(lua_, -2) == LUA_TSTRING) return copy_text(-2);
    if (lua_type(lua_, -2) == LUA_TNUMBER) return fmt::format("[{}]", lua_tonumber(lua_, -2));
    return fmt::format("[a {}]", luaL_typename(lua_, -2));
  }

  lua_State* lua_;
  const std::string& file_;
  const SourceMap& map_;
  std::size_t values_ = 0;
  std::size_t text_ = 0;
};

}  // namespace

Value to_value(lua_State* lua, int index, const std::string& file, const SourceMap& map) {
  const int top = lua_gettop(lua);
  lua_pushvalue(lua, index);
  Value value = ValueCopier(lua, file, map).copy(&map.returned, 0, 0);
  lua_pop(lua, 1);
  TOWLINE_ASSERT(lua_gettop(lua) == top);
  return value;
}

void push_value(lua_State* lua, const Value& value) {
  luaL_checkstack(lua, 4, nullptr);
  const int top = lua_gettop(lua);
  if (value.type == Value::Type::kFlag) {
    lua_pushboolean(lua, value.flag ? 1 : 0);
  } else if (value.type == Value::Type::kNumber) {
    const bool whole = std::abs(value.number) < 0x1p53 && value.number == std::floor(value.number);
    whole ? lua_pushinteger(lua, static_cast<lua_Integer>(value.number)) : lua_pushnumber(lua, value.number);
  } else if (value.type == Value::Type::kText) {
    push_text(lua, value.text);
  } else if (value.type == Value::Type::kHandle) {
    push_handle(lua, unpack_handle(value.handle));
  } else {
    lua_newtable(lua);
    lua_Integer place = 0;
    for (const Value& item : value.items) {
      push_value(lua, item);
      lua_rawseti(lua, -2, ++place);
    }
    for (const Value& member : value.members) {
      push_text(lua, member.key);
      push_value(lua, member);
      lua_rawset(lua, -3);
    }
    const auto has_number = [&](std::string_view key) {
      return value.find(key) != nullptr && value.find(key)->type == Value::Type::kNumber;
    };
    if (value.members.size() == 2 && has_number("x") && has_number("y")) mark_as_vector(lua);
  }
  TOWLINE_ASSERT(lua_gettop(lua) == top + 1);
}

}  // namespace towline
