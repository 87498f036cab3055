#include "script/source_lines.hpp"

#include <algorithm>
#include <cstdint>
#include <map>

namespace towline {
namespace {

/// Deeper constructors are skipped over. Lua itself refuses 200 levels.
constexpr int kDeepest = 64;

struct Token {
  enum class Kind : std::uint8_t { kWord, kString, kSymbol, kEnd };
  Kind kind = Kind::kEnd;
  std::string_view text;
  int line = 0;

  [[nodiscard]] bool is(std::string_view what) const { return kind != Kind::kString && text == what; }
};

bool is_word_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

/// The length of the long bracket, such as [==[ ... ]==], that `text` starts with, or 0.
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

std::vector<Token> tokenise(std::string_view text) {
  std::vector<Token> tokens;
  for (int line = 1; !text.empty();) {
    std::size_t length = 1;
    if (text.starts_with("--")) {
      const std::size_t block = long_bracket(text.substr(2));
      length = block > 0 ? block + 2 : std::min(text.find_first_of("\r\n"), text.size());
    } else if (const std::size_t block = long_bracket(text); block > 0) {
      length = block;
      tokens.push_back({Token::Kind::kString, "", line});
    } else if (text[0] == '"' || text[0] == '\'') {
      length = quoted_length(text);
      tokens.push_back({Token::Kind::kString, text.substr(1, std::max<std::size_t>(length, 2) - 2), line});
    } else if (is_word_letter(text[0])) {
      length = static_cast<std::size_t>(std::ranges::find_if_not(text, is_word_letter) - text.begin());
      tokens.push_back({Token::Kind::kWord, text.substr(0, length), line});
    } else if (static_cast<unsigned char>(text[0]) > ' ') {
      if (text.size() > 1 && text[1] == '=' && std::string_view("=~<>").find(text[0]) != std::string_view::npos)
        length = 2;
      tokens.push_back({Token::Kind::kSymbol, text.substr(0, length), line});
    }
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

class Mapper {
 public:
  explicit Mapper(std::string_view text) : tokens_(tokenise(text)) {}

  SourceMap run() {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (peek(i).kind == Token::Kind::kWord && peek(i + 1).is("=")) {
        map_.anywhere.members.push_back({std::string(peek(i).text), peek(i).line});
      }
    }
    for (int nesting = 0; at_ < tokens_.size();) {
      if (nesting == 0 && peek(0).is("return")) {
        read_return();
      } else if (!read_assignment()) {
        nesting += nesting_change(tokens_[at_++]);
      }
    }
    return std::move(map_);
  }

 private:
  [[nodiscard]] Token peek(std::size_t ahead) const {
    return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead] : Token{};
  }

  void read_return() {
    const int line = peek(0).line;
    ++at_;
    // In `return build { ... }` or `return build(base, { ... })` the constructor is still the best guess.
    if (!variables_.contains(peek(0).text)) {
      while (at_ < tokens_.size() && !peek(0).is("{")) ++at_;
    }
    map_.returned = {.line = line};
    read_value(map_.returned, 0);
  }

  /// `name = value` or `name.key.key = value`.
  bool read_assignment() {
    if (peek(0).kind != Token::Kind::kWord) return false;
    std::size_t length = 1;
    while (length < kDeepest && peek(length).is(".") && peek(length + 1).kind == Token::Kind::kWord) length += 2;
    if (!peek(length).is("=")) return false;

    const std::string_view name = peek(0).text;
    std::vector<std::string> keys;
    for (std::size_t i = 2; i < length; i += 2) keys.emplace_back(peek(i).text);
    SourceLines value{.line = peek(0).line};
    at_ += length + 1;
    read_value(value, 0);

    SourceLines* target = &variables_[name];
    for (const std::string& key : keys) {
      const auto found = std::ranges::find(target->members.rbegin(), target->members.rend(), key, &SourceLines::key);
      target = found != target->members.rend() ? &*found : &target->members.emplace_back(SourceLines{key, value.line});
    }
    value.key = target->key;
    *target = std::move(value);
    return true;
  }

  /// Fills in the parts of a constructor, or of a variable that holds one. Other expressions are left unread.
  void read_value(SourceLines& value, int depth) {
    if (peek(0).is("{") && depth < kDeepest) {
      read_constructor(value, depth + 1);
      return;
    }
    // Variables that name one another could double the map at every line, so the copying is rationed.
    const auto variable = variables_.find(peek(0).text);
    if (variable == variables_.end() || peek(1).is(".") || !ration(variable->second, depth)) return;
    value.members = variable->second.members;
    value.items = variable->second.items;
  }

  bool ration(const SourceLines& lines, int depth) {
    const auto fits = [&](const SourceLines& part) { return ration(part, depth + 1); };
    return depth < kDeepest && --copies_left_ > 0 && std::ranges::all_of(lines.members, fits) &&
           std::ranges::all_of(lines.items, fits);
  }

  void read_constructor(SourceLines& table, int depth) {
    std::map<std::string, int> first_lines;
    for (++at_; at_ < tokens_.size() && !peek(0).is("}");) {
      SourceLines part{.line = peek(0).line};
      const bool plain = peek(0).kind == Token::Kind::kWord && peek(1).is("=");
      const bool bracketed =
          peek(0).is("[") && peek(1).kind == Token::Kind::kString && peek(2).is("]") && peek(3).is("=");
      if (plain || bracketed) {
        part.key = peek(plain ? 0 : 1).text;
        at_ += plain ? 2 : 4;
        const auto [first, is_new] = first_lines.try_emplace(part.key, part.line);
        if (!is_new) map_.repeats.push_back({part.key, first->second, part.line});
      }
      read_value(part, depth);
      (plain || bracketed ? table.members : table.items).push_back(std::move(part));
      skip_field();
    }
    ++at_;
  }

  void skip_field() {
    for (int nesting = 0; at_ < tokens_.size(); ++at_) {
      if (nesting <= 0 && peek(0).is("}")) return;
      if (nesting <= 0 && (peek(0).is(",") || peek(0).is(";"))) break;
      nesting += nesting_change(peek(0));
    }
    ++at_;
  }

  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  std::map<std::string_view, SourceLines> variables_;
  std::int64_t copies_left_ = 100'000;
  SourceMap map_;
};

}  // namespace

const SourceLines* SourceLines::member(std::string_view name) const {
  const auto found = std::ranges::find(members.rbegin(), members.rend(), name, &SourceLines::key);
  return found != members.rend() ? &*found : nullptr;
}

SourceMap map_source(std::string_view text) { return Mapper(text).run(); }

}  // namespace towline
