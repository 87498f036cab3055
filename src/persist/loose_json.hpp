#pragma once

#include <map>
#include <string>
#include <string_view>

#include "persist/migrations/list.hpp"

namespace towline {

/// This maps a JSON pointer, such as "/mods/0/path", to the line on which that value's key or list item starts.
using JsonLines = std::map<std::string, int>;

/// Reads as much as it can of an object that was edited by hand, and never throws. Commas and colons are optional,
/// comments are skipped, a string ends with its line, a bare word is a string, a missing value is null, and open
/// brackets close at the end.
Json parse_loose_json(std::string_view text, JsonLines& lines);

}  // namespace towline
