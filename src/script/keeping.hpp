#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/keepsake.hpp"

struct lua_State;

namespace towline {

/// Copying stops once the size has passed this.
inline constexpr std::size_t kMostKept = 20'000;

struct Kept {
  Keepsake keepsake;
  std::vector<std::string> dropped;  ///< The paths, such as "m.plan.next", of functions, which cannot be kept.
  std::size_t size = 0;              ///< In values, with long text counting as several.
};

/// Copies the table at `index`, which is called `name`. It runs no Lua code, and metatables are not kept.
Kept keep_table(lua_State* lua, int index, const std::string& name);

void push_keepsake(lua_State* lua, const Keepsake& keepsake);

/// Nothing for nil, a table or a function.
std::optional<Atom> to_atom(lua_State* lua, int index);
/// Not for a table.
void push_atom(lua_State* lua, const Atom& atom);

}  // namespace towline
