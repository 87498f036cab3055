#include "core/phrasebook.hpp"

#include <algorithm>
#include <optional>

namespace towline {
namespace {

constexpr std::string_view kGap = "{}";
constexpr std::string_view kSeparator = "  ·  ";
constexpr std::size_t kMaxRemembered = 4000;

using Parts = std::vector<std::string>;

/// Each gap takes as little as it can, so that the work is linear.
std::optional<Parts> match(std::string_view pattern, std::string_view text) {
  const std::string_view head = pattern.substr(0, pattern.find(kGap));
  const std::string_view tail = pattern.substr(pattern.rfind(kGap) + kGap.size());
  if (text.size() < head.size() + tail.size() || !text.starts_with(head) || !text.ends_with(tail)) return std::nullopt;
  text = text.substr(head.size(), text.size() - head.size() - tail.size());
  pattern = pattern.substr(head.size() + kGap.size(), pattern.size() - head.size() - tail.size() - kGap.size());
  Parts parts;
  while (!pattern.empty()) {
    const std::string_view between = pattern.substr(0, pattern.find(kGap));
    const std::size_t at = text.find(between);
    if (at == std::string_view::npos) return std::nullopt;
    parts.emplace_back(text.substr(0, at));
    text.remove_prefix(at + between.size());
    pattern.remove_prefix(std::min(between.size() + kGap.size(), pattern.size()));
  }
  parts.emplace_back(text);
  return parts;
}

/// Nothing if it asks for a part that there is not. The parts are never read as patterns themselves.
std::optional<std::string> fill(std::string_view translation, const Parts& parts) {
  std::string text;
  for (std::size_t next = 0; !translation.empty();) {
    const bool numbered = translation.size() > 2 && translation[0] == '{' && translation[1] >= '1' &&
                          translation[1] <= '9' && translation[2] == '}';
    if (!numbered && !translation.starts_with(kGap)) {
      text += translation[0];
      translation.remove_prefix(1);
      continue;
    }
    const std::size_t part = numbered ? static_cast<std::size_t>(translation[1] - '1') : next++;
    if (part >= parts.size()) return std::nullopt;
    text += parts[part];
    translation.remove_prefix(numbered ? 3 : 2);
  }
  return text;
}

}  // namespace

std::string phrase_fault(const Phrase& phrase) {
  const bool has_gap = phrase.english.find(kGap) != std::string::npos;
  const Parts parts = has_gap ? match(phrase.english, phrase.english).value_or(Parts{}) : Parts{};
  return fill(phrase.translation, parts) ? "" : "the translation has a {} that the English does not";
}

Phrasebook::Phrasebook(const std::vector<Phrase>& phrases) {
  for (const Phrase& phrase : phrases) {
    if (phrase.english.find(kGap) == std::string::npos) {
      whole_[phrase.english] = phrase.translation;
    } else {
      patterns_.push_back(phrase);
    }
  }
  std::ranges::stable_sort(patterns_, std::greater{}, [](const Phrase& phrase) { return phrase.english.size(); });
}

std::string_view Phrasebook::translate(std::string_view text) {
  if (whole_.empty() && patterns_.empty()) return text;
  if (const auto found = recent_.find(text); found != recent_.end()) return found->second;
  std::pair entry(std::string(text), look_up(text, 0));
  if (recent_.size() >= kMaxRemembered) recent_.clear();
  return recent_.insert(std::move(entry)).first->second;
}

std::string Phrasebook::look_up(std::string_view text, int depth) const {
  if (const auto found = whole_.find(text); found != whole_.end()) return found->second;
  if (const std::size_t at = text.find(kSeparator); at != std::string_view::npos)
    return look_up(text.substr(0, at), depth) + std::string(kSeparator) +
           look_up(text.substr(at + kSeparator.size()), depth);
  for (const Phrase& phrase : patterns_) {
    std::optional<Parts> parts = depth < 2 ? match(phrase.english, text) : std::nullopt;
    if (!parts) continue;
    for (std::string& part : *parts) part = look_up(part, depth + 1);
    return fill(phrase.translation, *parts).value_or(std::string(text));
  }
  return std::string(text);
}

}  // namespace towline
