#include "core/line_breaks.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace towline {
namespace {

bool is_space(char32_t character) { return character == ' ' || character == '\n'; }

/// These scripts have no spaces between their words.
bool is_ideograph_or_kana(char32_t character) {
  return (character >= 0x2e80 && character <= 0x9fff) || (character >= 0xf900 && character <= 0xfaff) ||
         (character >= 0xff00 && character <= 0xff9f) || (character >= 0x20000 && character <= 0x3ffff);
}

bool may_break_between(char32_t before, char32_t after) {
  constexpr std::u32string_view kClosers = U"、。，．：；！？）」』】〕〉》ー々ゃゅょっャュョッ…”’.,:;!?)";
  constexpr std::u32string_view kOpeners = U"（「『【〔〈《“‘(";
  return (is_ideograph_or_kana(before) || is_ideograph_or_kana(after)) &&
         kClosers.find(after) == std::u32string_view::npos && kOpeners.find(before) == std::u32string_view::npos;
}

/// Returns the first place after `from` at which a line may end. A space there is left out.
std::size_t next_break(std::string_view text, std::size_t from) {
  std::string_view rest = text.substr(from);
  char32_t before = take_utf8(rest).value_or(0);
  while (!rest.empty()) {
    const std::size_t at = text.size() - rest.size();
    const char32_t after = take_utf8(rest).value_or(0);
    if (is_space(after) ? before < '0' || before > '9' : !is_space(before) && may_break_between(before, after))
      return at;
    before = after;
  }
  return text.size();
}

std::size_t next_letter(std::string_view text, std::size_t from) {
  std::string_view rest = text.substr(from);
  take_utf8(rest);
  return text.size() - rest.size();
}

/// Returns the length of the longest start of `text` that fits and ends where `next` allows, or 0 if none does.
std::size_t longest_fit(std::string_view text, FunctionRef<bool(std::string_view)> fits,
                        std::size_t (*next)(std::string_view, std::size_t)) {
  std::size_t end = 0;
  while (end < text.size()) {
    const std::size_t further = next(text, end);
    if (!fits(text.substr(0, further))) break;
    end = further;
  }
  return end;
}

}  // namespace

std::vector<std::string> break_into_lines(std::string_view text, FunctionRef<bool(std::string_view)> fits) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t end = longest_fit(text, fits, next_break);
    if (end == 0) end = std::max(longest_fit(text, fits, next_letter), next_letter(text, 0));
    std::ranges::replace(lines.emplace_back(text.substr(0, end)), '\n', ' ');
    text.remove_prefix(end);
    if (!text.empty() && is_space(static_cast<unsigned char>(text.front()))) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace towline
