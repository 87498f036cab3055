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
  /// Returns whether the token is a word that is neither a keyword nor a number.
  [[nodiscard]] bool is_name() const;
  /// Returns whether the token is a word that starts as a number does.
  [[nodiscard]] bool is_number() const;
  [[nodiscard]] std::string_view written() const { return kind == Kind::kString ? source : text; }
};

/// Splits Lua source into tokens. This is only as much of a lexer as searching the source needs, and it accepts any
/// bytes.
std::vector<Token> tokenise(std::string_view text);

/// Returns 1 for a token that opens a bracket or block, -1 for a token that closes one, and otherwise 0.
int nesting_change(const Token& token);

/// Holds the tokens of a file for code that follows expressions. Unlike `tokenise`, it has a whole number such as
/// `1.5e-3` as one word, and `..` and `...` as one symbol each. The text must outlive it.
class TokenList {
 public:
  explicit TokenList(std::string_view text);

  [[nodiscard]] std::size_t size() const { return tokens_.size(); }

  /// Returns a token of the kind `kEnd` for any index outside the list, so `at - 1` and `at + 1` are always safe.
  [[nodiscard]] const Token& operator[](std::size_t at) const { return at < tokens_.size() ? tokens_[at] : end_; }

  /// Returns the other end of the bracket or block that a token opens or closes. Any other token is its own partner.
  [[nodiscard]] std::size_t partner(std::size_t at) const { return at < partners_.size() ? partners_[at] : at; }

 private:
  std::vector<Token> tokens_;
  std::vector<std::size_t> partners_;
  Token end_;
};

}  // namespace towline
