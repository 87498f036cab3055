#pragma once

#include <string>
#include <string_view>

#include "support.hpp"

// A made-up language for finding text that is not marked for translation, or that has no room to grow.
namespace towline::test {

inline constexpr const char* kLongLanguageId = "long";

/// Rewrites the stretch of a message between two gaps, and makes it about 40% longer.
using Spelling = std::string (*)(std::string_view words);

/// Puts the words between « and », so an argument is outside the markers unless it too is translated.
std::string with_markers(std::string_view words);

/// Spells the words with no ASCII letter. Unlike markers, that survives being wrapped or cut short on a screen.
std::string with_accents(std::string_view words);

/// Returns a mod that translates every message in the templates of the engine, the base game and `mod`.
Files long_language_mod(Spelling spelling = with_markers, const Files& mod = {});

/// Returns the words of a rendered text that are outside the markers, joined by spaces. Only letters make words.
std::string unmarked_words(std::string_view rendered);

}  // namespace towline::test
