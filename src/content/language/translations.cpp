#include "content/language/translations.hpp"

#include <mutex>
#include <unordered_map>
#include <utility>

#include "core/assert.hpp"

namespace towline {
namespace {

/// Looks messages up by their English and context.
class MessageTranslator final : public Translator {
 public:
  explicit MessageTranslator(std::vector<Translation> translations) {
    for (Translation& translation : translations) {
      TOWLINE_ASSERT(translation.forms.size() == (translation.plural_rule ? translation.plural_rule->form_count() : 1));
      by_english_[translation.english].push_back(std::move(translation));
    }
  }

  [[nodiscard]] std::string_view find(const Text& message) const override {
    const auto found = by_english_.find(message.english);
    if (found == by_english_.end()) return {};
    const std::int64_t count = message.plural.empty() ? 1 : message.count;
    for (auto entry = found->second.rbegin(); entry != found->second.rend(); ++entry) {
      if (entry->context != message.context || (!entry->plural_rule && count != 1)) continue;
      const std::optional<std::size_t> form = entry->plural_rule ? entry->plural_rule->form_for(count) : 0;
      if (form && !entry->forms[*form].empty()) return entry->forms[*form];
    }
    return {};
  }

 private:
  std::unordered_map<std::string, std::vector<Translation>> by_english_;  ///< Each list is in load order.
};

/// Serves a language that has a table. This is the only place where finished English is matched.
class TableTranslator final : public Translator {
 public:
  TableTranslator(std::vector<Translation> translations, const std::vector<Phrase>& phrases)
      : messages_(std::move(translations)), phrasebook_(phrases) {}

  [[nodiscard]] std::string render(const Text& text) const override {
    if (text.is_verbatim ? text.arguments.empty() || has_translation(text) : !find(text).empty())
      return Translator::render(text);
    const std::string words = messages_.render(text);
    const std::scoped_lock lock(mutex_);
    return std::string(phrasebook_.translate(words));
  }

 protected:
  [[nodiscard]] std::string_view find(const Text& message) const override { return messages_.find(message); }

 private:
  /// Returns whether a text or any part of it has a translation, so that a table could not match it whole.
  [[nodiscard]] bool has_translation(const Text& text) const {
    if (!text.is_verbatim && !find(text).empty()) return true;
    for (const Text& argument : text.arguments) {
      if (has_translation(argument)) return true;
    }
    return false;
  }

  MessageTranslator messages_;
  mutable std::mutex mutex_;
  mutable Phrasebook phrasebook_;  ///< Matching fills its cache, so `mutex_` guards it.
};

}  // namespace

std::shared_ptr<const Translator> make_translator(std::vector<Translation> translations,
                                                  const std::vector<Phrase>& phrases) {
  if (phrases.empty()) return std::make_shared<MessageTranslator>(std::move(translations));
  return std::make_shared<TableTranslator>(std::move(translations), phrases);
}

}  // namespace towline
