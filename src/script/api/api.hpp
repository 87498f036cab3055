#pragma once

#include <functional>
#include <map>
#include <span>

#include "content/defs/catalog.hpp"
#include "script/vm/binding.hpp"
#include "sim/commands.hpp"

// This header holds the helpers that all the bindings of the game's Lua API share.
namespace towline {

/// Gives the bindings their access to the game. They read the world directly, and change it only through commands.
struct Api {
  const World& world;
  std::function<Outcome(const Command&)> submit;
  OwnerId owner_id = kNoOwner;  ///< Ships that the running script spawns get this owner.

  /// This caches the definitions that scripts passed as tables, by fingerprint, so that ships made from one table share
  /// one definition.
  std::map<std::uint64_t, std::shared_ptr<const Definition>> given_defs = {};
  std::size_t given_defs_in_use = 0;    ///< This is how many were left when the unused ones were last dropped.
  ShipId acting_ship = {};              ///< This ship's pilot or handler is running, if any is.
  std::string_view acting_outfit = {};  ///< This outfit's handler is running, if any is.
  /// This caches the tables that `world.def` has given, by fingerprint.
  std::map<std::uint64_t, Value> filled_defs = {};

  [[nodiscard]] EffectSource effect_source() const { return {owner_id, acting_ship, std::string(acting_outfit)}; }

  [[nodiscard]] const Catalog& catalog() const;
};

/// Makes `api` available to the bindings through `api_of`. It must outlive the Lua state.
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

/// Pushes a text as a text table, which a script can pass on to be translated.
void push_message(lua_State* lua, const Text& text);

/// Sets a field of the table on top of the stack.
template <class T>
void set_field(lua_State* lua, const char* name, const T& value) {
  push(lua, value);
  lua_setfield(lua, -2, name);
}

/// Submits a command, and returns true to Lua, or false and the reason.
int submit_and_report(lua_State* lua, const Command& command);

/// Returns true to Lua if `refusal` is empty, and otherwise false and the refusal in English.
int push_verdict(lua_State* lua, const Refusal& refusal);

/// Reads an argument of the form `{ x, y }` or `{ x = , y = }`.
Vec2 check_vector(lua_State* lua, int index);

/// Reads an argument that is a number within a range. `what` names the argument in the error message.
double check_number(lua_State* lua, int index, const char* what, const Range& range);

/// Reads an argument that is a UTF-8 string of at most `max_length` bytes.
std::string check_utf8(lua_State* lua, int index, std::size_t max_length);

/// Reads an argument that is words for the player: a string or a text table, of at most `max_length` bytes in English.
Text check_message(lua_State* lua, int index, std::size_t max_length);

/// Reads an argument that is a table with no function anywhere in it.
Value check_data(lua_State* lua, int index);

template <class Def>
std::shared_ptr<const Def> check_def(lua_State* lua, int index) {
  return api_of(lua).catalog().get<Def>(check_text(lua, index));
}

/// Throws one `Fault` with every error in `faults`, if there is any.
void throw_faults(const Diagnostics& faults, std::string_view context);

/// Reads a table of options through a schema. A missing argument counts as an empty table.
void read_options(lua_State* lua, int index, std::string_view context, const Schema::Walk& walk);

/// Reads a call's arguments through a schema, as if they were the fields `names` of a table. A null name is skipped.
void read_arguments(lua_State* lua, const char* context, std::initializer_list<const char*> names,
                    const Schema::Walk& walk);

/// Reads an argument that is one of `names`, and returns its index. `what` names the kind of thing in the error.
std::size_t check_choice(lua_State* lua, int index, const char* what, std::span<const std::string_view> names);

/// Says how far a mission has got: `offer.when` runs before there is one, and `setup` before it has begun.
enum class MissionPhase : std::uint8_t { kWhen, kSetup, kBegun };

/// Describes one name in a module or on a handle: a function to call, or a property whose `function` pushes its value.
struct Member {
  std::string_view name;
  lua_CFunction function;
  std::string_view type;  ///< The type is in LuaLS syntax. It and `meaning` make the API reference.
  std::string_view meaning;
  MissionPhase earliest = MissionPhase::kWhen;  ///< Using the member before this phase raises an error.

  [[nodiscard]] bool is_property() const { return !type.starts_with("fun("); }
};

/// Returns several lists of members as one.
std::vector<Member> concatenate_members(std::initializer_list<std::span<const Member>> lists);

/// Implements `__index`: pushes the member named by argument 2, or raises an error that suggests one.
int index_members(lua_State* lua, std::span<const Member> members, const char* owner);

/// Sets `name`, in the table on top of the stack, to a new module whose members `index` looks up. With no `assign`, the
/// module can only be read.
void add_module(lua_State* lua, const char* name, lua_CFunction index, lua_CFunction assign = nullptr);

}  // namespace towline
