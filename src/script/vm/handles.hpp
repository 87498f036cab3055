#pragma once

#include <cstdint>
#include <optional>

#include "content/schema/handle.hpp"
#include "core/id.hpp"

struct lua_State;

namespace towline {

/// Returns the name that messages give a kind of handle, such as "ship".
const char* name_of(HandleKind kind);

/// Gives a kind of handle its metatable. It pops the function that looks up a field.
void define_handle(lua_State* lua, HandleKind kind);

/// Pushes a handle. The same ship or tether is always the same Lua value, so handles can be compared and used as keys.
void push_handle(lua_State* lua, Handle handle);

std::optional<Handle> to_handle(lua_State* lua, int index);

/// Raises an argument error unless the value is a handle of this kind.
Handle check_handle(lua_State* lua, int index, HandleKind kind);

/// Returns the handle at `index` packed into a number, which sorts the same way on every run.
std::int64_t packed_handle_at(lua_State* lua, int index);

}  // namespace towline
