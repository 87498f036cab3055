#include "script/vm/source_lines.hpp"

#include <algorithm>
#include <cstdint>
#include <map>

#include "script/vm/tokens.hpp"

namespace towline {
namespace {

/// Deeper constructors are skipped over. Lua itself refuses 200 levels.
constexpr int kMaxConstructorDepth = 64;

/// Builds a `SourceMap` from a file's tokens.
class SourceMapper {
 public:
  explicit SourceMapper(std::string_view text) : tokens_(tokenise(text)) {}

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

  /// Reads `name = value` or `name.key.key = value`, and returns whether the next tokens were such an assignment.
  bool read_assignment() {
    if (peek(0).kind != Token::Kind::kWord) return false;
    std::size_t length = 1;
    while (length < kMaxConstructorDepth && peek(length).is(".") && peek(length + 1).kind == Token::Kind::kWord)
      length += 2;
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
    if (peek(0).is("{") && depth < kMaxConstructorDepth) {
      read_constructor(value, depth + 1);
      return;
    }
    // Variables that name one another could double the map at every line, so the copying has a budget.
    const auto variable = variables_.find(peek(0).text);
    if (variable == variables_.end() || peek(1).is(".") || !charge_copy(variable->second, depth)) return;
    value.members = variable->second.members;
    value.items = variable->second.items;
  }

  bool charge_copy(const SourceLines& lines, int depth) {
    const auto fits = [&](const SourceLines& part) { return charge_copy(part, depth + 1); };
    return depth < kMaxConstructorDepth && --copies_left_ > 0 && std::ranges::all_of(lines.members, fits) &&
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

SourceMap map_source(std::string_view text) { return SourceMapper(text).run(); }

}  // namespace towline
