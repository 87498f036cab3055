#include "core/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/assert.hpp"

namespace towline {
namespace {

/// Returns the fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

bool is_control(char32_t character) { return character < 0x20 || (character >= 0x7f && character < 0xa0); }

/// The C library does this only under a locale that the player's system may not have.
char32_t capital_of(char32_t letter) {
  // Every `step`th letter from `first` to `last` is small, and its capital is as far from `capital`.
  struct Run {
    char32_t first;
    char32_t last;
    char32_t capital;
    char32_t step = 1;
  };
  constexpr std::array<Run, 16> kRuns{{{U'a', U'z', U'A'},
                                       {U'à', U'ö', U'À'},
                                       {U'ø', U'þ', U'Ø'},
                                       {U'ā', U'į', U'Ā', 2},
                                       {U'ĺ', U'ň', U'Ĺ', 2},
                                       {U'ŋ', U'ŷ', U'Ŋ', 2},
                                       {U'ź', U'ž', U'Ź', 2},
                                       {U'ș', U'ț', U'Ș', 2},
                                       {U'ά', U'ά', U'Ά'},
                                       {U'έ', U'ί', U'Έ'},
                                       {U'α', U'ρ', U'Α'},
                                       {U'σ', U'ω', U'Σ'},
                                       {U'ό', U'ό', U'Ό'},
                                       {U'ύ', U'ώ', U'Ύ'},
                                       {U'а', U'я', U'А'},
                                       {U'ѐ', U'џ', U'Ѐ'}}};
  for (const Run& run : kRuns) {
    if (letter >= run.first && letter <= run.last && (letter - run.first) % run.step == 0)
      return run.capital + (letter - run.first);
  }
  return letter;
}

}  // namespace

std::optional<char32_t> take_utf8(std::string_view& text) {
  TOWLINE_ASSERT(!text.empty());
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xc2 || lead > 0xf4) return std::nullopt;
  const std::size_t extra = lead < 0xe0 ? 1 : (lead < 0xf0 ? 2 : 3);
  if (text.size() < extra) return std::nullopt;
  char32_t character = lead & (0x3fU >> extra);
  for (std::size_t i = 0; i < extra; ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if ((byte & 0xc0U) != 0x80) return std::nullopt;
    character = character << 6U | (byte & 0x3fU);
  }
  constexpr std::array<char32_t, 4> kMinCodePoint{0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xd800 && character < 0xe000;
  if (character < kMinCodePoint[extra] || character > 0x10ffff || surrogate) return std::nullopt;
  text.remove_prefix(extra);
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  const unsigned extra = character < 0x800 ? 1 : (character < 0x10000 ? 2 : 3);
  text += static_cast<char>(0xff80U >> extra | character >> (6 * extra));
  for (unsigned i = extra; i > 0; --i) text += static_cast<char>(0x80U | (character >> (6 * (i - 1)) & 0x3fU));
}

std::optional<std::size_t> find_bad_utf8(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
    rest.remove_prefix(static_cast<std::size_t>(std::ranges::find_if_not(rest, is_ascii) - rest.begin()));
    if (rest.empty()) break;
    const std::size_t offset = text.size() - rest.size();
    if (!take_utf8(rest)) return offset;
  }
  return std::nullopt;
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::optional<char32_t> character = take_utf8(text);
    if (character && !is_control(*character)) {
      append_utf8(result, *character);
    } else {
      result += fmt::format("\\x{:02x}", static_cast<unsigned>(character.value_or(lead)));
    }
  }
  return result;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

bool is_lua_name(std::string_view word) {
  constexpr std::array<std::string_view, 22> kKeywords{
      "and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "goto",  "if",
      "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until", "while"};
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
  return !word.empty() && is_letter(word[0]) &&
         std::ranges::all_of(word, [&](char c) { return is_letter(c) || (c >= '0' && c <= '9'); }) &&
         !std::ranges::binary_search(kKeywords, word);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != parts.data()) result += separator;
    result += part;
  }
  return result;
}

std::string suggestion(std::string_view given, const std::vector<std::string>& known) {
  constexpr std::size_t kMaxComparedLength = 200;
  if (given.size() > kMaxComparedLength) return "";
  const std::string wanted = lower_case(given);
  const std::size_t tolerated = std::clamp<std::size_t>(wanted.size() / 3, 1, 4);
  const std::string* best = nullptr;
  std::size_t best_distance = tolerated + 2;
  for (const std::string& name : known) {
    const std::string candidate = lower_case(name);
    std::size_t edits = edit_distance(wanted, candidate);
    if (edits > tolerated) {
      // A name that contains the other, as "max_speed" contains "speed", is a match, though a worse one than any
      // misspelling.
      const bool contained = wanted.find(candidate) != std::string::npos || candidate.find(wanted) != std::string::npos;
      if (!contained || std::min(wanted.size(), candidate.size()) < 4) continue;
      edits = tolerated + 1;
    }
    if (edits < best_distance) {
      best = &name;
      best_distance = edits;
    }
  }
  return best != nullptr ? fmt::format(" (did you mean '{}'?)", *best) : "";
}

std::string suggestion_or_list(std::string_view given, const std::vector<std::string>& known) {
  constexpr std::size_t kMaxListed = 12;
  std::string close = suggestion(given, known);
  if (!close.empty() || known.empty() || known.size() > kMaxListed) return close;
  return fmt::format(" (choose from '{}')", join(known, "', '"));
}

std::string grouped(double number) {
  std::string digits = fmt::format("{:.0f}", std::abs(number));
  const bool negative = number < 0 && digits != "0";
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, 1, ',');
  return negative ? fmt::format("-{}", digits) : digits;
}

std::string capitalised(std::string_view text) {
  std::string_view rest = text;
  const std::optional<char32_t> first = rest.empty() ? std::nullopt : take_utf8(rest);
  if (!first) return std::string(text);
  std::string result;
  append_utf8(result, capital_of(*first));
  return result.append(rest);
}

std::string upper_case(std::string_view text) {
  std::string result;
  while (!text.empty()) append_utf8(result, capital_of(take_utf8(text).value_or(U'\ufffd')));
  return result;
}

}  // namespace towline
