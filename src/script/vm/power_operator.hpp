#pragma once

#include <optional>
#include <string>

struct lua_State;

// Lua's `^` calls the C library's `pow`, whose last bit depends on the processor, and Lua has no hook for arithmetic on
// numbers. The sandbox therefore compiles `a ^ b` as a call of a function that gives the same bits everywhere.
namespace towline {

/// Rewrites source that Lua has already compiled without error. The result is a chunk that takes `raise_to_power` and
/// returns the script as a function, with every line where it was. Returns nothing if no `^` needs rewriting: Lua works
/// out `x ^ 2` as `x * x`, which is exact.
std::optional<std::string> rewrite_powers(const std::string& text);

/// Implements `^` for Lua, with its metamethods and its conversion of strings.
int raise_to_power(lua_State* lua);

}  // namespace towline
