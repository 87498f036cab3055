#pragma once

#include <string_view>

struct lua_State;

// This header builds the standard library that scripts see. It is Lua's own without the functions that reach outside,
// with guards on those that could run for ever and replacements for those that differ from run to run.
namespace towline {

/// Builds the library once for a new state.
void open_library(lua_State* lua);

/// Pushes a new table of globals with its own copy of the library, so that no script can alter another's. The global
/// `mod` describes the mod that `file` belongs to.
void push_environment(lua_State* lua, std::string_view file = {});

/// Implements `require`. Upvalue 1 is the caller's environment. Upvalue 2 holds the libraries that the caller has
/// loaded.
int require_library(lua_State* lua);

/// Returns a number that orders the function at `index` among the library's own, or 0 if it is none of them.
int library_rank(lua_State* lua, int index);

/// Pushes the table in which `require` keeps libraries by path, for globals that `push_environment` has just made.
void push_loaded_libraries(lua_State* lua, int environment);

// These functions are the parts of `open_library`. Each changes the table on top of the stack.
void make_maths_repeatable(lua_State* lua);
void make_iteration_ordered(lua_State* lua);
void guard_table_library(lua_State* lua);
void guard_string_library(lua_State* lua);
void guard_utf8_library(lua_State* lua);
void add_text_functions(lua_State* lua);

/// Guards a function whose work grows with the length of its string arguments. Install it with `wrap_function`.
int clocked_by_length(lua_State* lua);

/// Returns how many times dearer than usual it is to read or write the value at `index`, because of a long chain of
/// `__index` or `__newindex` tables. Lua follows such a chain without running an instruction.
double lookup_cost(lua_State* lua, int index);

/// Pushes the text that `tostring` gives. A table or function is shown by its serial number in place of its address.
void push_display_text(lua_State* lua, int index);

}  // namespace towline
