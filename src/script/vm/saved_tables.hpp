#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/schema/saved_table.hpp"

struct lua_State;

namespace towline {

/// Copying stops once the size has passed this.
inline constexpr std::size_t kMaxSavedValues = 20'000;

struct TableCopy {
  SavedTable saved_table;
  std::vector<std::string> dropped;  ///< The paths, such as "m.plan.next", of functions, which cannot be kept.
  std::size_t size = 0;              ///< In values, with long text counting as several.
};

/// Copies the table at `index`, which is called `name`. It runs no Lua code, and metatables are not kept.
TableCopy save_table(lua_State* lua, int index, const std::string& name);

void push_saved_table(lua_State* lua, const SavedTable& saved_table);

/// Nothing for nil, a table or a function.
std::optional<SavedValue> to_saved_value(lua_State* lua, int index);
/// Not for a table.
void push_saved_value(lua_State* lua, const SavedValue& atom);

}  // namespace towline
