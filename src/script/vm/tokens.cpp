#include "script/vm/tokens.hpp"

#include <algorithm>
#include <string>

#include "core/assert.hpp"
#include "core/strings.hpp"

namespace towline {
namespace {

bool is_word_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

/// Returns the length of the long bracket, such as [==[ ... ]==], that `text` starts with, or 0 if there is none.
std::size_t long_bracket(std::string_view text) {
  const std::size_t second = text.find_first_not_of('=', 1);
  if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[') return 0;
  const std::size_t close = text.find("]" + std::string(second - 1, '=') + "]", second);
  return close == std::string_view::npos ? text.size() : close + second + 1;
}

std::size_t quoted_length(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0]) at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

/// Counts LF, CRLF and a lone CR as one line each, as Lua does.
int lines_in(std::string_view text, std::size_t length) {
  int lines = 0;
  for (std::size_t i = 0; i < length; ++i) {
    if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i + 1).starts_with('\n'))) ++lines;
  }
  return lines;
}

bool starts_number(std::string_view text) {
  if (text.starts_with('.')) text.remove_prefix(1);
  return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

std::size_t number_length(std::string_view text) {
  const std::string_view exponents = text.starts_with("0x") || text.starts_with("0X") ? "pP" : "eE";
  std::size_t at = 1;
  for (; at < text.size(); ++at) {
    const bool is_sign = (text[at] == '-' || text[at] == '+') && exponents.find(text[at - 1]) != std::string_view::npos;
    if (!is_word_letter(text[at]) && text[at] != '.' && !is_sign) break;
  }
  return at;
}

}  // namespace

bool Token::is_number() const { return kind == Kind::kWord && starts_number(text); }

bool Token::is_name() const { return kind == Kind::kWord && is_lua_name(text); }

std::vector<Token> tokenise(std::string_view text) {
  std::vector<Token> tokens;
  for (int line = 1; !text.empty();) {
    std::size_t length = 1;
    if (text.starts_with("--")) {
      const std::size_t block = long_bracket(text.substr(2));
      length = block > 0 ? block + 2 : std::min(text.find_first_of("\r\n"), text.size());
    } else if (const std::size_t block = long_bracket(text); block > 0) {
      length = block;
      tokens.push_back({Token::Kind::kString, "", line, text.substr(0, length)});
    } else if (text[0] == '"' || text[0] == '\'') {
      length = quoted_length(text);
      tokens.push_back(
          {Token::Kind::kString, text.substr(1, std::max<std::size_t>(length, 2) - 2), line, text.substr(0, length)});
    } else if (is_word_letter(text[0])) {
      length = static_cast<std::size_t>(std::ranges::find_if_not(text, is_word_letter) - text.begin());
      tokens.push_back({Token::Kind::kWord, text.substr(0, length), line});
    } else if (static_cast<unsigned char>(text[0]) > ' ') {
      if (text.size() > 1 && text[1] == '=' && std::string_view("=~<>").find(text[0]) != std::string_view::npos)
        length = 2;
      tokens.push_back({Token::Kind::kSymbol, text.substr(0, length), line});
    }
    TOWLINE_ASSERT(length >= 1 && length <= text.size());
    line += lines_in(text, length);
    text.remove_prefix(length);
  }
  return tokens;
}

int nesting_change(const Token& token) {
  for (const char* opener : {"(", "[", "{", "function", "do", "if", "repeat"}) {
    if (token.is(opener)) return 1;
  }
  for (const char* closer : {")", "]", "}", "end", "until"}) {
    if (token.is(closer)) return -1;
  }
  return 0;
}

TokenList::TokenList(std::string_view text) {
  std::vector<std::size_t> open;
  std::size_t taken = 0;
  for (Token token : tokenise(text)) {
    const auto offset = static_cast<std::size_t>(token.written().data() - text.data());
    if (offset < taken) continue;
    const std::string_view rest = text.substr(offset);
    if (starts_number(rest)) token = {Token::Kind::kWord, rest.substr(0, number_length(rest)), token.line};
    if (rest.starts_with("..")) token.text = rest.substr(0, rest.starts_with("...") ? 3 : 2);
    taken = offset + token.written().size();
    partners_.push_back(tokens_.size());
    if (nesting_change(token) > 0) open.push_back(tokens_.size());
    if (nesting_change(token) < 0 && !open.empty()) {
      std::swap(partners_[open.back()], partners_.back());
      open.pop_back();
    }
    tokens_.push_back(token);
  }
}

}  // namespace towline
