#pragma once

#include <string>
#include <string_view>

#include "support.hpp"

// A made-up language for finding text that is not marked for translation, or that has no room to grow.
namespace towline::test {

inline constexpr const char* kLongLanguageId = "long";

/// Returns a mod that translates every message of the engine and the base game. Each stretch of a message between its
/// gaps is put between « and », so an argument is outside the markers unless it too is translated. Each message is made
/// about 40% longer.
Files long_language_mod();

/// Returns the words of a rendered text that are outside the markers, joined by spaces. Only letters make words.
std::string unmarked_words(std::string_view rendered);

}  // namespace towline::test
