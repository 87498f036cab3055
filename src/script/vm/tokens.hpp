#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace towline {

struct Token {
  enum class Kind : std::uint8_t { kWord, kString, kSymbol, kEnd };
  Kind kind = Kind::kEnd;
  std::string_view text;
  int line = 0;
  std::string_view source = {};  ///< For a string, this is the literal as written, with its quotes or brackets.

  [[nodiscard]] bool is(std::string_view what) const { return kind != Kind::kString && text == what; }
};

/// Splits Lua source into tokens. This is only as much of a lexer as searching the source needs, and it accepts any
/// bytes.
std::vector<Token> tokenise(std::string_view text);

/// Returns 1 for a token that opens a bracket or block, -1 for a token that closes one, and otherwise 0.
int nesting_change(const Token& token);

}  // namespace towline
