#include "script/api/api.hpp"

#include <fmt/format.h>

#include "content/schema/text_value.hpp"
#include "core/assert.hpp"
#include "core/strings.hpp"
#include "script/api/field_api.hpp"
#include "script/api/ship_api.hpp"
#include "script/api/tether_api.hpp"
#include "script/vm/sandbox.hpp"
#include "script/vm/to_value.hpp"
#include "script/vm/vectors.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

Api*& api_slot(lua_State* lua) { return *static_cast<Api**>(lua_getextraspace(lua)); }

int refuse_module_change(lua_State* lua) {
  return luaL_error(lua, "cannot set '%s': the game's modules can only be read", luaL_tolstring(lua, 2, nullptr));
}

}  // namespace

const Catalog& Api::catalog() const { return *world.catalog; }

void attach_api(lua_State* lua, Api& api) {
  api_slot(lua) = &api;
  define_ship_handle(lua);
  define_tether_handle(lua);
  define_field_handle(lua);
}

Api& api_of(lua_State* lua) { return *api_slot(lua); }

Outcome submit(lua_State* lua, const Command& command) {
  // Some commands search the world, so none is as cheap as the call that made it.
  constexpr double kCommandCost = 1000;
  Sandbox::of(lua).charge(kCommandCost);
  return api_of(lua).submit(command);
}

Outcome submit_or_throw(lua_State* lua, const Command& command) {
  Outcome outcome = submit(lua, command);
  if (!outcome.refusal.empty()) throw Fault(english(outcome.refusal));
  return outcome;
}

int push_verdict(lua_State* lua, const Refusal& refusal) {
  push(lua, refusal.empty());
  if (refusal.empty()) return 1;
  push(lua, refusal);
  return 2;
}

int submit_and_report(lua_State* lua, const Command& command) {
  return push_verdict(lua, submit(lua, command).refusal);
}

void push(lua_State* lua, Vec2 vector) { push_vector(lua, vector); }

void push_message(lua_State* lua, const Text& text) {
  luaL_checkstack(lua, 4, nullptr);
  lua_newtable(lua);
  push_text(lua, text.english);
  lua_rawseti(lua, -2, 1);
  for (lua_Integer place = 2; const Text& argument : text.arguments) {
    push_message(lua, argument);
    lua_rawseti(lua, -2, place++);
  }
  set_field(lua, kTextTableMarker, !text.is_verbatim);
  set_field(lua, "casing", kCasingNames.at(static_cast<std::size_t>(text.casing)));
  if (!text.context.empty()) set_field(lua, "context", text.context);
  if (text.plural.empty()) return;
  set_field(lua, "plural", text.plural);
  set_field(lua, "count", text.count);
}

Vec2 check_vector(lua_State* lua, int index) {
  luaL_checktype(lua, index, LUA_TTABLE);
  const auto part = [&](const char* name, int place) {
    if (lua_getfield(lua, index, name) == LUA_TNIL) lua_geti(lua, index, place);
    const bool sound = lua_type(lua, -1) == LUA_TNUMBER && std::abs(lua_tonumber(lua, -1)) <= kMaxCoordinate;
    luaL_argcheck(lua, sound, index, "a vector must be two finite numbers, as in { 100, -50 }");
    return lua_tonumber(lua, -1);
  };
  const int top = lua_gettop(lua);
  const Vec2 vector{part("x", 1), part("y", 2)};
  lua_settop(lua, top);
  return vector;
}

double check_number(lua_State* lua, int index, const char* what, const Range& range) {
  const double number = luaL_checknumber(lua, index);
  if (range.contains(number)) return number;
  throw Fault(fmt::format("{} must be from {:g} to {:g}, but is {}", what, range.low, range.high,
                          describe(to_value(lua, index))));
}

std::string check_utf8(lua_State* lua, int index, std::size_t max_length) {
  const std::string_view words = check_text(lua, index);
  if (words.size() > max_length) throw Fault(fmt::format("the text is longer than the limit of {} bytes", max_length));
  if (find_bad_utf8(words)) throw Fault("the text must be UTF-8");
  return std::string(words);
}

Text check_message(lua_State* lua, int index, std::size_t max_length) {
  if (!lua_istable(lua, index)) return tr_data(check_utf8(lua, index, max_length));
  const Value table = to_value(lua, index);
  luaL_argexpected(lua, is_text_table(table), index, "string or result of 'tr'");
  try {
    return read_text_table(table, max_length);
  } catch (const Fault& problem) {
    throw Fault(fmt::format("the text {}", problem.what()));
  }
}

Value check_data(lua_State* lua, int index) {
  luaL_checktype(lua, index, LUA_TTABLE);
  Value data = to_value(lua, index);
  if (const Value* part = find_function(data))
    throw Fault(fmt::format("the table must be plain data, but '{}' is a function", part->key));
  return data;
}

void throw_faults(const Diagnostics& faults, std::string_view context) {
  if (!faults.has_errors()) return;
  std::vector<std::string> messages;
  for (const Diagnostic& fault : faults.sorted()) messages.push_back(fault.message);
  throw Fault(fmt::format("{}: {}", context, join(messages, "; ")));
}

void read_options(lua_State* lua, int index, std::string_view context, const Schema::Walk& walk) {
  const bool given = !lua_isnoneornil(lua, index);
  if (given) luaL_checktype(lua, index, LUA_TTABLE);
  Diagnostics faults;
  Schema::read(given ? to_value(lua, index) : Value{}, api_of(lua).catalog(), faults, walk);
  throw_faults(faults, context);
}

void read_arguments(lua_State* lua, const char* context, std::initializer_list<const char*> names,
                    const Schema::Walk& walk) {
  lua_settop(lua, static_cast<int>(names.size()));
  lua_newtable(lua);
  int place = 0;
  for (const char* name : names) {
    lua_pushvalue(lua, ++place);
    name != nullptr ? lua_setfield(lua, -2, name) : lua_pop(lua, 1);
  }
  read_options(lua, lua_gettop(lua), context, walk);
}

std::size_t check_choice(lua_State* lua, int index, const char* what, std::span<const std::string_view> names) {
  const std::string_view given = check_text(lua, index);
  const auto found = std::ranges::find(names, given);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  throw Fault(fmt::format("unknown {} '{}'{}", what, given, suggestion_or_list(given, {names.begin(), names.end()})));
}

std::vector<Member> concatenate_members(std::initializer_list<std::span<const Member>> lists) {
  std::vector<Member> all;
  for (const std::span<const Member> list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

int index_members(lua_State* lua, std::span<const Member> members, const char* owner) {
  const std::string_view name = check_text(lua, 2);
  for (const Member& member : members) {
    if (name != member.name) continue;
    if (member.is_property()) return member.function(lua);
    lua_pushcfunction(lua, member.function);
    return 1;
  }
  std::vector<std::string> names;
  for (const Member& member : members) names.emplace_back(member.name);
  throw Fault(fmt::format("{} has no '{}'{}", owner, name, suggestion(name, names)));
}

void add_module(lua_State* lua, const char* name, lua_CFunction index, lua_CFunction assign) {
  TOWLINE_ASSERT(lua_istable(lua, -1));
  lua_newtable(lua);
  lua_newtable(lua);
  const luaL_Reg events[] = {
      {"__index", index}, {"__newindex", assign != nullptr ? assign : refuse_module_change}, {nullptr, nullptr}};
  luaL_setfuncs(lua, events, 0);
  lua_setmetatable(lua, -2);
  lua_setfield(lua, -2, name);
}

}  // namespace towline
