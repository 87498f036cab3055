#pragma once

#include "content/schema/value.hpp"
#include "script/vm/source_lines.hpp"

struct lua_State;

namespace towline {

/// Copies a Lua value into plain data, with origins in `file` taken from `map`. It runs no Lua code: metatables are
/// ignored. Throws a `Fault` if the value is too large or too deep, as one that contains itself is.
Value to_value(lua_State* lua, int index, const std::string& file = {}, const SourceMap& map = {});

/// Pushes plain data as a Lua value. A whole number becomes a Lua integer, and a table of only `x` and `y` a vector.
void push_value(lua_State* lua, const Value& value);

}  // namespace towline
