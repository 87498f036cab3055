#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace towline {

/// Removes one character from the front of `text`, which must not be empty. Bad UTF-8 loses one byte and gives nothing.
std::optional<char32_t> take_utf8(std::string_view& text);

void append_utf8(std::string& text, char32_t character);

/// The offset of the first byte that is not UTF-8.
std::optional<std::size_t> find_bad_utf8(std::string_view text);

/// Safe to show on one line of a terminal: control characters and bad bytes become escapes.
std::string printable(std::string_view text);

/// As a JSON string, with its quotes.
std::string json_quoted(std::string_view text);

/// ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// " (did you mean 'thrust'?)" if one of `known` is close to `given`, and otherwise empty.
std::string suggestion(std::string_view given, const std::vector<std::string>& known);

/// As `suggestion`, but a short list with no close match is given whole.
std::string suggestion_or_list(std::string_view given, const std::vector<std::string>& known);

/// Rounded to a whole number, with thousands separators: "12,500".
std::string grouped(double number);

}  // namespace towline
