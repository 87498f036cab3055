#include "script/vm/saved_tables.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include "script/vm/lua.hpp"

#include "core/assert.hpp"
#include "script/vm/binding.hpp"
#include "script/vm/handles.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/vectors.hpp"

namespace towline {
namespace {

using Kind = SavedValue::Kind;

constexpr std::size_t kTextPerValue = 100;

/// Copies a Lua table, and every table that it reaches, into a `SavedTable`.
class TableSaver {
 public:
  /// The tables that are found wait in a list on top of the stack, so that depth costs no recursion.
  TableSaver(lua_State* lua, int index, const std::string& name) : lua_(lua) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, 8, nullptr);
    lua_newtable(lua);
    queue_ = lua_gettop(lua);
    enqueue_table(index, 0, name);
  }

  TableCopy save() {
    for (std::size_t next = 0; next < found_.size(); ++next) read_table(next);
    lua_pop(lua_, 1);
    sort();
    std::ranges::sort(copy_.dropped);
    return std::move(copy_);
  }

 private:
  struct Found {
    std::uint64_t serial;
    std::size_t parent;
    std::string step;
    bool is_vector = false;
    std::vector<KeyValue> entries;
  };

  std::int64_t enqueue_table(int index, std::size_t parent, const std::string& step) {
    const std::uint64_t serial = Sandbox::of(lua_).serial_number(index);
    const auto [position, is_new] = positions_.try_emplace(serial, std::ssize(found_));
    if (is_new) {
      found_.push_back({serial, parent, step, is_vector(lua_, index)});
      lua_pushvalue(lua_, index);
      lua_rawseti(lua_, queue_, std::ssize(found_));
    }
    return position->second;
  }

  std::optional<SavedValue> read_value(int index, std::size_t parent, const std::string& step) {
    index = lua_absindex(lua_, index);
    if (lua_istable(lua_, index)) return SavedValue{Kind::kTable, enqueue_table(index, parent, step)};
    std::optional<SavedValue> saved = to_saved_value(lua_, index);
    if (saved) copy_.size += saved->text.size() / kTextPerValue;
    if (!saved) copy_.dropped.push_back(path_of(parent) + step);
    return saved;
  }

  void read_table(std::size_t position) {
    lua_rawgeti(lua_, queue_, static_cast<lua_Integer>(position) + 1);
    for (lua_pushnil(lua_); lua_next(lua_, -2) != 0 && copy_.size <= kMaxSavedValues; lua_pop(lua_, 1)) {
      const std::optional<SavedValue> key = read_value(-2, position, "[a key]");
      const bool named = key && key->kind == Kind::kText;
      const std::string step = named                                ? "." + key->text.substr(0, 40)
                               : key && key->kind == Kind::kInteger ? "[" + std::to_string(key->whole) + "]"
                                                                    : "[?]";
      const std::optional<SavedValue> value = read_value(-1, position, step);
      if (key && value) found_[position].entries.push_back({*key, *value});
      ++copy_.size;
    }
    lua_settop(lua_, queue_);
  }

  [[nodiscard]] std::string path_of(std::size_t position) const {
    std::string path;
    for (int steps = 0; position != 0 && steps < 8; ++steps, position = found_[position].parent)
      path.insert(0, found_[position].step);
    return found_[0].step + path;
  }

  /// Puts the tables and their keys in a fixed order, because Lua finds them in an order that differs from run to run.
  void sort() {
    std::vector<std::int64_t> ranks(found_.size());
    std::int64_t rank = 0;
    for (const auto& [serial, position] : positions_) ranks[static_cast<std::size_t>(position)] = rank++;
    copy_.saved_table.root = static_cast<std::uint32_t>(ranks[0]);
    copy_.saved_table.tables.clear();
    for (const auto& [serial, position] : positions_) {
      if (found_[static_cast<std::size_t>(position)].is_vector)
        copy_.saved_table.vectors.push_back(static_cast<std::uint32_t>(copy_.saved_table.tables.size()));
      auto& table =
          copy_.saved_table.tables.emplace_back(std::move(found_[static_cast<std::size_t>(position)].entries));
      for (KeyValue& entry : table) {
        for (SavedValue* saved : {&entry.key, &entry.value}) {
          if (saved->kind == Kind::kTable) saved->whole = ranks[static_cast<std::size_t>(saved->whole)];
        }
      }
      std::ranges::sort(table, [](const KeyValue& a, const KeyValue& b) { return a.key < b.key; });
    }
  }

  lua_State* lua_;
  int queue_ = 0;
  std::vector<Found> found_;
  /// This maps a table's serial number to its index in `found_`.
  std::map<std::uint64_t, std::int64_t> positions_;
  TableCopy copy_;
};

void push_part(lua_State* lua, const SavedValue& saved, int tables) {
  saved.kind == Kind::kTable ? static_cast<void>(lua_rawgeti(lua, tables, saved.whole + 1))
                             : push_saved_value(lua, saved);
}

}  // namespace

std::optional<SavedValue> to_saved_value(lua_State* lua, int index) {
  switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
      return SavedValue{Kind::kFlag, lua_toboolean(lua, index)};
    case LUA_TNUMBER:
      return lua_isinteger(lua, index) != 0 ? SavedValue{Kind::kInteger, lua_tointeger(lua, index)}
                                            : SavedValue{Kind::kNumber, 0, lua_tonumber(lua, index)};
    case LUA_TSTRING:
      return SavedValue{.kind = Kind::kText, .text = std::string(check_text(lua, index))};
    case LUA_TUSERDATA:
      return SavedValue{Kind::kHandle, packed_handle_at(lua, index)};
    default:
      return std::nullopt;
  }
}

void push_saved_value(lua_State* lua, const SavedValue& saved) {
  TOWLINE_ASSERT(saved.kind != Kind::kTable);
  switch (saved.kind) {
    case Kind::kFlag:
      return lua_pushboolean(lua, static_cast<int>(saved.whole));
    case Kind::kInteger:
      return lua_pushinteger(lua, saved.whole);
    case Kind::kNumber:
      return lua_pushnumber(lua, saved.number);
    case Kind::kText:
      return push_text(lua, saved.text);
    default:
      return push_handle(lua, unpack_handle(saved.whole));
  }
}

TableCopy save_table(lua_State* lua, int index, const std::string& name) {
  const int top = lua_gettop(lua);
  TableCopy copy = TableSaver(lua, index, name).save();
  TOWLINE_ASSERT(lua_gettop(lua) == top);
  return copy;
}

void push_saved_table(lua_State* lua, const SavedTable& saved_table) {
  luaL_checkstack(lua, 8, nullptr);
  push_list(lua, saved_table.tables, [&](const std::vector<KeyValue>& /*table*/) { lua_newtable(lua); });
  const int tables = lua_gettop(lua);
  lua_Integer position = 0;
  for (const std::vector<KeyValue>& table : saved_table.tables) {
    lua_rawgeti(lua, tables, ++position);
    for (const KeyValue& entry : table) {
      push_part(lua, entry.key, tables);
      push_part(lua, entry.value, tables);
      lua_rawset(lua, -3);
    }
    lua_pop(lua, 1);
  }
  for (const std::uint32_t index : saved_table.vectors) {
    lua_rawgeti(lua, tables, lua_Integer{index} + 1);
    mark_as_vector(lua);
    lua_pop(lua, 1);
  }
  lua_rawgeti(lua, tables, lua_Integer{saved_table.root} + 1);
  lua_remove(lua, tables);
  TOWLINE_ASSERT(lua_gettop(lua) == tables);
}

}  // namespace towline
