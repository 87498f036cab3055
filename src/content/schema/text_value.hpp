#pragma once

#include <cstddef>

#include "content/schema/value.hpp"
#include "core/text.hpp"

// Scripts hold a `Text` as plain data, called a text table: { "Land at {}", "Haven", translate = true }. Its list is
// the message and the arguments. `translate` is false for verbatim words, and `plural`, `count`, `context` and `casing`
// are optional. A list with a named field is neither a list of pages nor a page, so none can be taken for another.
namespace towline {

inline constexpr const char* kTextTableMarker = "translate";

[[nodiscard]] bool is_text_table(const Value& value);

/// Converts a text table. Throws a `Fault` whose message follows a name, as in "must be UTF-8", if the table is
/// malformed, has too many parts, is nested too deeply, or comes to more than `max_length` bytes of English.
Text read_text_table(const Value& table, std::size_t max_length);

}  // namespace towline
