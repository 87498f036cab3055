#pragma once

#include <functional>
#include <map>
#include <span>

#include "content/defs/catalog.hpp"
#include "script/vm/binding.hpp"
#include "sim/commands.hpp"

// What the bindings of the game's Lua API share.
namespace towline {

/// The game, as the bindings reach it. They read the world directly, and change it only through commands.
struct Api {
  const World& world;
  std::function<Outcome(const Command&)> submit;
  OwnerId owner_id = kNoOwner;  ///< Of the ships that the running script spawns.

  /// Definitions that scripts passed as tables, by fingerprint, so that a fleet made from one table shares one.
  std::map<std::uint64_t, std::shared_ptr<const Definition>> given_defs = {};

  [[nodiscard]] const Catalog& catalog() const;
};

/// `api` must outlive the state.
void attach_api(lua_State* lua, Api& api);
Api& api_of(lua_State* lua);

/// Submits a command, and counts it against the script's budget.
Outcome submit(lua_State* lua, const Command& command);

/// Submits a command, and throws a `Fault` with the reason if it is refused.
Outcome submit_or_throw(lua_State* lua, const Command& command);

inline void push(lua_State* lua, double number) { lua_pushnumber(lua, number); }
inline void push(lua_State* lua, int number) { lua_pushinteger(lua, number); }
inline void push(lua_State* lua, std::int64_t number) { lua_pushinteger(lua, number); }
inline void push(lua_State* lua, bool flag) { lua_pushboolean(lua, flag ? 1 : 0); }
inline void push(lua_State* lua, std::string_view text) { push_text(lua, text); }
/// Scripts get English, so that a game is the same in every language.
inline void push(lua_State* lua, const Text& text) { push_text(lua, english(text)); }
void push(lua_State* lua, Vec2 vector);

/// Sets a field of the table on top of the stack.
template <class T>
void set_field(lua_State* lua, const char* name, const T& value) {
  push(lua, value);
  lua_setfield(lua, -2, name);
}

/// Submits a command, and returns true to Lua, or false and the reason.
int submit_and_report(lua_State* lua, const Command& command);

/// Returns true to Lua if `refusal` is empty, and otherwise false and it.
int push_verdict(lua_State* lua, const Refusal& refusal);

/// `{ x, y }`, or a vector that was read.
Vec2 check_vector(lua_State* lua, int index);

/// A finite number within a range. `what` names it in the message.
double check_number(lua_State* lua, int index, const char* what, const Range& range);

/// UTF-8 for the player to read, of at most `longest` bytes.
std::string check_words(lua_State* lua, int index, std::size_t longest);

/// Words for the player, of at most `longest` bytes.
Text check_message(lua_State* lua, int index, std::size_t longest);

/// A table with no function in it.
Value check_data(lua_State* lua, int index);

template <class Def>
std::shared_ptr<const Def> check_def(lua_State* lua, int index) {
  return api_of(lua).catalog().get<Def>(check_text(lua, index));
}

/// Throws one `Fault` with every error in `faults`, if there is any.
void throw_faults(const Diagnostics& faults, std::string_view context);

/// Reads a table of options through a schema. None at all counts as an empty table.
void read_options(lua_State* lua, int index, std::string_view context, const Schema::Walk& walk);

/// One name in a module or on a handle: a function to call, or a property whose `function` pushes its value.
struct Member {
  std::string_view name;
  lua_CFunction function;
  std::string_view type;  ///< As LuaLS writes it. This and `meaning` make the API reference.
  std::string_view meaning;

  [[nodiscard]] bool is_property() const { return !type.starts_with("fun("); }
};

/// Lists of members, end to end.
std::vector<Member> joined(std::initializer_list<std::span<const Member>> lists);

/// The body of an `__index`: pushes the member named by argument 2, or raises an error that suggests one.
int index_members(lua_State* lua, std::span<const Member> members, const char* owner);

/// Sets `name`, in the table on top of the stack, to a new module whose members `index` looks up. With no `assign`, it
/// can only be read.
void add_module(lua_State* lua, const char* name, lua_CFunction index, lua_CFunction assign = nullptr);

}  // namespace towline
