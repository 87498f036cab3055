#include "content/schema/text_value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "content/schema/definition.hpp"
#include "core/assert.hpp"
#include "core/strings.hpp"

namespace towline {
namespace {

constexpr int kMaxTextDepth = 8;
constexpr int kMaxTextParts = 100;

/// Names may take a text over its limit by this many bytes in all.
constexpr std::size_t kMaxNameAllowance = 5 * kMaxNameLength;

/// Counts the bytes of the arguments that are short enough to be names. A script cannot know how long another mod's
/// names are, so they do not count against a text's limit.
std::size_t bytes_in_names(const Text& text) {
  std::size_t bytes = 0;
  for (const Text& argument : text.arguments) {
    const bool is_name = argument.arguments.empty() && argument.english.size() <= kMaxNameLength;
    bytes += is_name ? argument.english.size() : bytes_in_names(argument);
  }
  return bytes;
}

class TextTableReader {
 public:
  Text read_table(const Value& table, int depth) {
    if (depth > kMaxTextDepth) throw Fault(fmt::format("is nested more than the limit of {} deep", kMaxTextDepth));
    Text text{.english = read_string(table.items[0])};
    for (const Value& member : table.members) read_member(member, text);
    for (const Value& item : std::span(table.items).subspan(1)) text.arguments.push_back(read_argument(item, depth));
    return text;
  }

 private:
  static std::string read_string(const Value& value) {
    if (value.type != Value::Type::kText) throw Fault(fmt::format("has {} in place of words", describe(value)));
    if (value.text.size() > kMaxProseLength)
      throw Fault(fmt::format("has a part that is longer than the limit of {} bytes", kMaxProseLength));
    if (find_bad_utf8(value.text)) throw Fault("must be UTF-8");
    return value.text;
  }

  static void read_member(const Value& member, Text& text) {
    const auto casing = std::ranges::find(kCasingNames, member.text);
    if (member.key == kTextTableMarker) {
      text.is_verbatim = !member.flag;
    } else if (member.key == "plural") {
      text.plural = read_string(member);
    } else if (member.key == "context") {
      text.context = read_string(member);
    } else if (member.key == "count" && member.type == Value::Type::kNumber && std::abs(member.number) <= 0x1p53) {
      text.count = static_cast<std::int64_t>(member.number);
    } else if (member.key == "casing" && casing != kCasingNames.end()) {
      text.casing = static_cast<Casing>(casing - kCasingNames.begin());
    } else {
      throw Fault(fmt::format("cannot have {} as its '{}'", describe(member), member.key));
    }
  }

  Text read_argument(const Value& value, int depth) {
    if (++parts_ > kMaxTextParts) throw Fault(fmt::format("has more than the limit of {} parts", kMaxTextParts));
    if (is_text_table(value)) return read_table(value, depth + 1);
    if (value.type == Value::Type::kText) return tr_data(read_string(value));
    if (value.type != Value::Type::kNumber || std::isnan(value.number))
      throw Fault(fmt::format("has {} as an argument, which must be a text or a number", describe(value)));
    // Adding zero turns -0 into 0.
    return verbatim(fmt::format("{:.15g}", value.number + 0.0));
  }

  int parts_ = 0;
};

}  // namespace

bool is_text_table(const Value& value) {
  const Value* marker = value.find(kTextTableMarker);
  return !value.items.empty() && marker != nullptr && marker->type == Value::Type::kFlag;
}

Text read_text_table(const Value& table, std::size_t max_length) {
  TOWLINE_ASSERT(is_text_table(table));
  Text text = TextTableReader().read_table(table, 1);
  if (english(text).size() > max_length + std::min(bytes_in_names(text), kMaxNameAllowance))
    throw Fault(fmt::format("must come to at most {} bytes", max_length));
  return text;
}

}  // namespace towline
