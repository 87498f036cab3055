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

  [[nodiscard]] bool is(std::string_view what) const { return kind != Kind::kString && text == what; }
};

/// Enough of Lua's lexer to find things in source. It accepts any bytes.
std::vector<Token> tokenise(std::string_view text);

/// 1 for a token that opens a bracket or block, -1 for one that closes it, and otherwise 0.
int nesting_change(const Token& token);

}  // namespace towline
