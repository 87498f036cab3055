#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace towline {

/// Removes one character from the front of `text`, which must not be empty, and returns it. If the text starts with
/// invalid UTF-8, one byte is removed and nothing is returned.
std::optional<char32_t> take_utf8(std::string_view& text);

void append_utf8(std::string& text, char32_t character);

/// Returns the offset of the first byte that is not valid UTF-8, if there is one.
std::optional<std::size_t> find_bad_utf8(std::string_view text);

/// Makes text safe to show on one line of a terminal: control characters and invalid bytes become escapes.
std::string printable(std::string_view text);

/// Converts ASCII letters to lower case and leaves the rest, whatever the locale.
std::string lower_case(std::string_view text);

/// Makes the first letter a capital. It knows the alphabets that the fonts have: Latin, Greek and Cyrillic.
std::string capitalised(std::string_view text);

/// Makes every letter of those alphabets a capital, for comparing what a player types without regard to case.
std::string upper_case(std::string_view text);

/// Whether Lua takes a word as a name, which a keyword is not.
bool is_lua_name(std::string_view word);

/// Removes the first line from `text`, and returns it without its line break.
std::string_view take_line(std::string_view& text);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Returns a hint such as " (did you mean 'thrust'?)" if one of `known` is close to `given`, and otherwise an empty
/// string.
std::string suggestion(std::string_view given, const std::vector<std::string>& known);

/// Returns the `suggestion` for `given`. If there is none and `known` is short, returns a hint that lists all of
/// `known`.
std::string suggestion_or_list(std::string_view given, const std::vector<std::string>& known);

/// Formats a number rounded to an integer, with thousands separators, as in "12,500".
std::string grouped(double number);

}  // namespace towline
