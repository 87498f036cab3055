#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"

namespace towline {

/// Holds plain data as its author wrote it, before any schema has validated it. Every part remembers where it came
/// from.
struct Value {
  /// `kHandle` names a ship or a line, and `kOther` is not data at all, such as a function. `text` describes both.
  enum class Type : std::uint8_t { kFlag, kNumber, kText, kTable, kHandle, kOther };

  Type type = Type::kTable;
  bool flag = false;
  double number = 0;
  std::int64_t handle = 0;
  std::string text;
  std::vector<Value> items;    ///< This is a table's list part.
  std::vector<Value> members;  ///< This is a table's named part, sorted by key.
  std::string key;             ///< A member has this name in its parent.
  Origin origin;

  [[nodiscard]] const Value* find(std::string_view name) const;
  [[nodiscard]] bool is_false() const { return type == Type::kFlag && !flag; }

  /// Adds a member, or replaces the one with the same key.
  void set(Value member);
  void erase(std::string_view name);
};

/// Origins are left out: moving a line does not change a definition.
template <class Visit>
void fields(Value& value, Visit& visit) {
  visit("type", value.type);
  visit("flag", value.flag);
  visit("number", value.number);
  visit("handle", value.handle);
  visit("text", value.text);
  visit("items", value.items);
  visit("members", value.members);
  visit("key", value.key);
}

/// Describes a value for a message, as in "the text \"40\"" or "a table".
std::string describe(const Value& value);

/// Returns `base` with the changes in `patch`. Named tables merge key by key, a list edit changes a list, and anything
/// else is replaced. A `false` stays in the result, so that it can go on to hide a field of whatever `base` is itself
/// based on.
Value patched(Value base, const Value& patch);

/// Returns the first part of a value that is not plain data, or null if there is none.
const Value* find_function(const Value& value);

/// Removes every member, at any depth, that is not plain data.
void erase_functions(Value& value);

/// Returns the size of a value, with long text counting as several values.
std::size_t count_values(const Value& value);

}  // namespace towline
