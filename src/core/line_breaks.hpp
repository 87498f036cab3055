#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/function_ref.hpp"

namespace towline {

/// Breaks a paragraph into the longest lines that `fits` accepts. Lines break at spaces, but not between a number and
/// its unit, and between Chinese or Japanese characters, but not before their punctuation. A word that is too wide for
/// any line, such as a path, is broken between two letters.
std::vector<std::string> break_into_lines(std::string_view text, FunctionRef<bool(std::string_view)> fits);

}  // namespace towline
