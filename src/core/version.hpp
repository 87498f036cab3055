#pragma once

#include <compare>
#include <string_view>

namespace towline {

/// Compares part by part, numbers as numbers: "1.10" is after "1.9", and "1.0" is "1".
std::strong_ordering compare_versions(std::string_view a, std::string_view b);

/// Returns the version of this build of the game.
std::string_view game_version();

}  // namespace towline
