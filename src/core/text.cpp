#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"

namespace towline {
namespace {

/// Nested messages that each repeat a gap grow exponentially, so no gap is filled beyond this many bytes.
constexpr std::size_t kMaxRenderedLength = std::size_t{64} << 10U;

struct Gap {
  std::size_t length = 0;  ///< This is 0 if there is no gap.
  std::size_t argument = 0;
};

/// Returns the gap that `pattern` starts with. `next` is the argument that the next "{}" stands for, and is advanced.
Gap leading_gap(std::string_view pattern, std::size_t& next) {
  if (pattern.starts_with("{}")) return {2, next++};
  const bool numbered =
      pattern.size() > 2 && pattern[0] == '{' && pattern[1] >= '1' && pattern[1] <= '9' && pattern[2] == '}';
  return numbered ? Gap{3, static_cast<std::size_t>(pattern[1] - '1')} : Gap{};
}

/// A gap that has no argument stays as it was written.
std::string fill_gaps(std::string_view pattern, const std::vector<std::string>& arguments) {
  std::string words;
  for (std::size_t next = 0; !pattern.empty();) {
    const Gap gap = leading_gap(pattern, next);
    const bool fills = gap.length > 0 && gap.argument < arguments.size() &&
                       words.size() + arguments[gap.argument].size() <= kMaxRenderedLength;
    words += fills ? std::string_view(arguments[gap.argument]) : pattern.substr(0, 1);
    pattern.remove_prefix(fills ? gap.length : 1);
  }
  return words;
}

}  // namespace

Text verbatim(std::string words) { return {.english = std::move(words), .is_verbatim = true}; }

Text tr_data(std::string english) { return {.english = std::move(english)}; }

Text make_message(const char* context, const char* english, const char* plural, std::int64_t count,
                  std::initializer_list<TextArgument> arguments) {
  Text text{.english = english, .plural = plural, .context = context, .count = count};
  for (const TextArgument& argument : arguments) text.arguments.push_back(argument.text);
  return text;
}

Text join(std::vector<Text> parts, std::string_view separator) {
  Text text = verbatim(join(std::vector<std::string>(parts.size(), "{}"), separator));
  text.arguments = std::move(parts);
  return text;
}

Text with_casing(Casing casing, Text text) {
  text.casing = casing;
  return text;
}

Text number_text(double number) { return verbatim(grouped(number)); }

Text exact_text(double number) { return verbatim(fmt::format("{:g}", number)); }

std::size_t count_arguments(std::string_view message) {
  std::size_t count = 0;
  for (std::size_t next = 0; !message.empty(); message.remove_prefix(1)) {
    if (const Gap gap = leading_gap(message, next); gap.length > 0) count = std::max(count, gap.argument + 1);
  }
  return count;
}

std::string Translator::render(const Text& text) const {
  const std::string_view translation = text.is_verbatim || text.empty() ? std::string_view() : find(text);
  const std::string& original = text.plural.empty() || text.count == 1 ? text.english : text.plural;
  std::vector<std::string> arguments;
  for (const Text& argument : text.arguments) arguments.push_back(render(argument));
  std::string words = fill_gaps(translation.empty() ? original : translation, arguments);
  if (text.casing == Casing::kInline && translation.empty()) return lower_case(words);
  return text.casing == Casing::kSentence ? capitalised(words) : words;
}

std::string english(const Text& text) { return Translator().render(text); }

}  // namespace towline
