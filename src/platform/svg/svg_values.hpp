// Reads the small languages of SVG attributes: numbers, lengths, references and colours.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "platform/pixels/image.hpp"

namespace towline::svg {

std::string_view trimmed(std::string_view text);

/// Removes and returns the text before the first `separator`, or all of it if there is none.
std::string_view take_until(std::string_view& text, char separator);

void skip_separators(std::string_view& text);

/// Removes and returns the finite number that `text` starts with, after any spaces and commas.
std::optional<double> take_number(std::string_view& text);

std::vector<double> numbers_in(std::string_view text);

/// A length in pixels. A percentage is a part of `whole`.
double length_of(std::string_view text, double whole, double fallback = 0);

/// An opacity or an offset, from 0 to 1.
double fraction_of(std::string_view text, double fallback = 1);

/// What is inside `url(...)`, or nothing.
std::string_view url_in(std::string_view text);

/// A CSS colour, as a name, hexadecimal digits, `rgb()` or `rgba()`.
std::optional<Pixel> colour_of(std::string_view text);

/// Whether `word` is one of the space-separated `words`.
bool is_among(std::string_view word, std::string_view words);

}  // namespace towline::svg
