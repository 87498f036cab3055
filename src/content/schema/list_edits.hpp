#pragma once

#include <string_view>

#include "content/schema/value.hpp"

namespace towline {

// A list edit is what `append` and `without` return: a table whose one member, `kListEdits`, lists steps. Each step is
// a table with one member, "append" or "without", which holds the items.

inline constexpr std::string_view kListEdits = "$edits";

bool is_list_edit(const Value& value);

/// Applies an edit to a list. Applied to another edit, it gives an edit that does both.
Value edited(Value list, const Value& edit);

/// Returns the items that `value` takes out of a list, which are none unless it is an edit.
std::vector<Value> items_taken_out(const Value& value);

/// Makes the edit that takes one item out of the list under `key`.
Value edit_without(const std::string& key, Value item, const Origin& origin);

/// Applies every edit that is left in `value`, at any depth, to an empty list.
void settle_list_edits(Value& value);

}  // namespace towline
