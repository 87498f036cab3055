#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/schema/saved_table.hpp"

struct lua_State;

namespace towline {

/// `save_table` stops copying once the size has passed this many values.
inline constexpr std::size_t kMaxSavedValues = 20'000;

/// Holds the result of `save_table`.
struct TableCopy {
  SavedTable saved_table;
  /// These are the paths, such as "m.plan.next", of functions, which cannot be saved.
  std::vector<std::string> dropped;
  std::size_t size = 0;  ///< The size is in values, with long text counting as several.
};

/// Copies the table at `index`, which messages call `name`. No Lua code runs, and no metatable is kept but a vector's.
TableCopy save_table(lua_State* lua, int index, const std::string& name);

void push_saved_table(lua_State* lua, const SavedTable& saved_table);

/// Copies the value at `index`. Returns nothing for nil, a table or a function.
std::optional<SavedValue> to_saved_value(lua_State* lua, int index);
/// Pushes a saved value, which must not be a table.
void push_saved_value(lua_State* lua, const SavedValue& saved);

}  // namespace towline
