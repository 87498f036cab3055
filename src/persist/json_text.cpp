#include "persist/json_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/hash.hpp"

namespace towline {
namespace {

/// Objects this deep are written on one line, and so are lists of records that are deeper.
constexpr std::size_t kIndentedLevels = 4;

/// A whole number up to this is written as its digits and ".0".
constexpr double kLargestPlainNumber = 1e12;

}  // namespace

void JsonText::open(Kind kind) {
  const bool may_have_lines =
      levels_.empty() ? is_laid_out : levels_.back().has_lines && levels_.back().kind == Kind::kObject;
  const std::size_t deepest = kIndentedLevels + (kind == Kind::kRecords ? 1 : 0);
  levels_.push_back({kind, may_have_lines && kind != Kind::kList && levels_.size() < deepest});
  text += kind == Kind::kObject ? '{' : '[';
}

void JsonText::close() {
  const Level level = levels_.back();
  levels_.pop_back();
  if (level.has_lines && !level.is_empty) new_line();
  text += level.kind == Kind::kObject ? '}' : ']';
}

void JsonText::item() {
  if (!std::exchange(levels_.back().is_empty, false)) text += ',';
  if (levels_.back().has_lines) new_line();
}

void JsonText::key(std::string_view name) {
  item();
  text += '"';
  text += name;
  text += '"';
  text += ':';
  if (!levels_.back().has_lines) return;
  layout_.push_back({text.size(), 1});
  text += ' ';
}

void JsonText::new_line() {
  layout_.push_back({text.size(), 1 + 2 * levels_.size()});
  text += '\n';
  text.append(2 * levels_.size(), ' ');
}

void JsonText::whole(std::int64_t value) {
  const fmt::format_int digits(value);
  text.append(digits.data(), digits.size());
}

void JsonText::whole(std::uint64_t value) {
  const fmt::format_int digits(value);
  text.append(digits.data(), digits.size());
}

void JsonText::number(double value) {
  const double size = std::abs(value);
  if (size > kLargestPlainNumber || static_cast<double>(static_cast<std::int64_t>(size)) != size)
    return literal(nlohmann::ordered_json(value).dump());
  if (std::signbit(value)) text += '-';
  whole(static_cast<std::int64_t>(size));
  text += '.';
  text += '0';
}

void JsonText::string(std::string_view value) {
  const auto needs_escape = [](unsigned char letter) { return letter < ' ' || letter == '"' || letter == '\\'; };
  if (std::ranges::any_of(value, needs_escape)) return literal(nlohmann::ordered_json(value).dump());
  text += '"';
  text += value;
  text += '"';
}

std::uint64_t JsonText::hash_from(std::size_t start) const {
  std::vector<std::string_view> pieces;
  std::size_t size = 0;
  const auto take_until = [&](const Layout& layout) {
    size += pieces.emplace_back(std::string_view(text).substr(start, layout.start - start)).size();
    start = layout.start + layout.size;
  };
  std::for_each(std::ranges::lower_bound(layout_, start, {}, &Layout::start), layout_.end(), take_until);
  take_until({text.size()});
  Hasher hasher;
  hasher.add(size);
  for (const std::string_view piece : pieces) {
    for (const char letter : piece) hasher.add(static_cast<unsigned char>(letter));
  }
  return hasher.digest();
}

}  // namespace towline
