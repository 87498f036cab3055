#include "script/vm/pattern_cost.hpp"

#include <cctype>
#include <optional>
#include <vector>

namespace towline {
namespace {

/// Lua's matcher gives up at 200 levels, and the simulation must not give up sooner.
constexpr int kMaxPatternDepth = 250;

bool in_class(unsigned char letter, unsigned char name) {
  int found = 0;
  switch (std::tolower(name)) {
      // clang-format off
    case 'a': found = std::isalpha(letter); break;
    case 'c': found = std::iscntrl(letter); break;
    case 'd': found = std::isdigit(letter); break;
    case 'g': found = std::isgraph(letter); break;
    case 'l': found = std::islower(letter); break;
    case 'p': found = std::ispunct(letter); break;
    case 's': found = std::isspace(letter); break;
    case 'u': found = std::isupper(letter); break;
    case 'w': found = std::isalnum(letter); break;
    case 'x': found = std::isxdigit(letter); break;
    case 'z': found = letter == 0 ? 1 : 0; break;
    default: return letter == name;
      // clang-format on
  }
  return (found != 0) != (std::isupper(name) != 0);
}

/// Returns whether a letter is in a character set. `set` is the text between the brackets.
bool in_set(unsigned char letter, std::string_view set) {
  const bool inverted = set.starts_with('^');
  const auto at = [&](std::size_t i) { return static_cast<unsigned char>(set[i]); };
  for (std::size_t i = inverted ? 1 : 0; i < set.size(); ++i) {
    bool found = at(i) == letter;
    if (set[i] == '%' && i + 1 < set.size()) {
      found = in_class(letter, at(++i));
    } else if (i + 2 < set.size() && set[i + 1] == '-') {
      found = at(i) <= letter && letter <= at(i + 2);
      i += 2;
    }
    if (found) return !inverted;
  }
  return inverted;
}

/// Returns the length of the one-character item that `pattern` starts with, or 0 if the item is malformed.
std::size_t item_length(std::string_view pattern) {
  if (pattern.empty()) return 0;
  if (pattern[0] == '%') return pattern.size() > 1 ? 2 : 0;
  if (pattern[0] != '[') return 1;
  const std::size_t first = pattern.starts_with("[^") ? 2 : 1;
  for (std::size_t i = first; i < pattern.size(); i += pattern[i] == '%' ? 2 : 1) {
    if (pattern[i] == ']' && i > first) return i + 1;
  }
  return 0;
}

/// Simulates Lua's pattern matcher in order to count its steps.
class MatchSimulator {
 public:
  using End = std::optional<std::size_t>;

  MatchSimulator(std::string_view text, std::int64_t limit) : text_(text), limit_(limit) {}

  [[nodiscard]] std::int64_t steps() const { return steps_; }
  [[nodiscard]] bool over() const { return malformed_ || steps_ > limit_; }

  End attempt(std::size_t at, std::string_view pattern) {
    captures_.clear();
    return match(at, pattern, 0);
  }

 private:
  struct Capture {
    std::size_t start = 0;
    End end;
  };

  End match(std::size_t at, std::string_view pattern, int depth) {
    malformed_ = malformed_ || depth > kMaxPatternDepth;
    for (End next = at; next && !over(); ++steps_) {
      at = *next;
      if (pattern.empty()) return at;
      if (pattern == "$") return at == text_.size() ? End(at) : std::nullopt;
      if (pattern[0] == '(' || pattern[0] == ')') return capture(at, pattern, depth + 1);
      if (pattern.size() > 1 && pattern[0] == '%' &&
          std::string_view("bf0123456789").find(pattern[1]) != pattern.npos) {
        next = special(at, pattern);
        continue;
      }
      const std::string_view item = take_item(pattern);
      const bool found = fits(at, item);
      const char repeat = pattern.empty() ? '\0' : pattern[0];
      if (std::string_view("?*+-").find(repeat) == std::string_view::npos) {
        next = found ? End(at + 1) : std::nullopt;
        continue;
      }
      pattern.remove_prefix(1);
      if (found) return repeated(at, item, repeat, pattern, depth);
      if (repeat == '+') next.reset();
    }
    return std::nullopt;
  }

  std::string_view take_item(std::string_view& pattern) {
    const std::string_view item = pattern.substr(0, item_length(pattern));
    malformed_ = malformed_ || item.empty();
    pattern.remove_prefix(item.size());
    return item;
  }

  bool accepts(char letter, std::string_view item) {
    steps_ += static_cast<std::int64_t>(item.size());
    if (item.size() <= 1) return item == "." || item.starts_with(letter);
    const auto byte = static_cast<unsigned char>(letter);
    return item[0] == '%' ? in_class(byte, static_cast<unsigned char>(item[1]))
                          : in_set(byte, item.substr(1, item.size() - 2));
  }

  bool fits(std::size_t at, std::string_view item) { return at < text_.size() && accepts(text_[at], item); }

  /// Matches a repeated item and then `rest`. The caller has already found that `item` matches at `at`.
  End repeated(std::size_t at, std::string_view item, char repeat, std::string_view rest, int depth) {
    if (repeat == '?') {
      const End with_it = match(at + 1, rest, depth + 1);
      return with_it ? with_it : match(at, rest, depth);
    }
    std::size_t count = 0;
    if (repeat == '-') {
      do {
        if (const End end = match(at + count, rest, depth + 1)) return end;
      } while (!over() && fits(at + count++, item));
      return std::nullopt;
    }
    while (!over() && fits(at + count, item)) ++count;
    for (++count; count > (repeat == '+' ? 1U : 0U) && !over(); --count) {
      if (const End end = match(at + count - 1, rest, depth + 1)) return end;
    }
    return std::nullopt;
  }

  End capture(std::size_t at, std::string_view pattern, int depth) {
    const std::vector<Capture> before = captures_;
    std::size_t length = 1;
    if (pattern.starts_with("()")) {
      // A position capture has no text, so a back-reference to it never matches.
      captures_.push_back({std::string_view::npos, at});
      length = 2;
    } else if (pattern[0] == '(') {
      captures_.push_back({at, std::nullopt});
    } else {
      auto open = captures_.rbegin();
      while (open != captures_.rend() && open->end) ++open;
      malformed_ = malformed_ || open == captures_.rend();
      if (!malformed_) open->end = at;
    }
    steps_ += 4;
    const End end = match(at, pattern.substr(length), depth);
    if (!end) captures_ = before;
    return end;
  }

  /// Matches %b, %f or a back-reference, and takes it off the front of `pattern`.
  End special(std::size_t at, std::string_view& pattern) {
    const char kind = pattern[1];
    pattern.remove_prefix(2);
    if (kind == 'b') return balanced(at, pattern);
    if (kind == 'f') {
      const std::string_view set = take_item(pattern);
      const bool edge =
          !accepts(at > 0 ? text_[at - 1] : '\0', set) && accepts(at < text_.size() ? text_[at] : '\0', set);
      return edge ? End(at) : std::nullopt;
    }
    const auto index = static_cast<std::size_t>(kind - '1');
    const Capture earlier = index < captures_.size() ? captures_[index] : Capture{};
    malformed_ = malformed_ || !earlier.end;
    if (!earlier.end || earlier.start == std::string_view::npos) return std::nullopt;
    const std::string_view again = text_.substr(earlier.start, *earlier.end - earlier.start);
    steps_ += static_cast<std::int64_t>(again.size() / 16);
    return text_.substr(at).starts_with(again) ? End(at + again.size()) : std::nullopt;
  }

  End balanced(std::size_t at, std::string_view& pattern) {
    malformed_ = malformed_ || pattern.size() < 2;
    if (malformed_) return std::nullopt;
    const std::string_view pair = pattern.substr(0, 2);
    pattern.remove_prefix(2);
    if (!text_.substr(at).starts_with(pair[0])) return std::nullopt;
    for (std::size_t open = 1, i = at + 1; i < text_.size(); ++i, ++steps_) {
      if (text_[i] == pair[1] && --open == 0) return i + 1;
      if (text_[i] == pair[0] && pair[0] != pair[1]) ++open;
    }
    return std::nullopt;
  }

  std::string_view text_;
  std::int64_t limit_;
  std::int64_t steps_ = 0;
  bool malformed_ = false;
  std::vector<Capture> captures_;
};

}  // namespace

std::int64_t pattern_cost(std::string_view text, std::string_view pattern, std::size_t start, Search search,
                          std::int64_t limit) {
  const bool anchored = search != Search::kEveryNoAnchor && pattern.starts_with('^');
  if (anchored) pattern.remove_prefix(1);
  MatchSimulator simulator(text, limit);
  MatchSimulator::End last;
  for (std::size_t at = start; at <= text.size() && !simulator.over();) {
    const MatchSimulator::End end = simulator.attempt(at, pattern);
    if (anchored || (end && search == Search::kFirst)) break;
    const bool fresh = end && end != last;
    at = fresh ? *end : at + 1;
    if (fresh) last = end;
  }
  return simulator.steps();
}

}  // namespace towline
