#include "content/defs/language_def.hpp"

#include <fmt/core.h>

#include <mutex>

#include "content/defs/catalog.hpp"
#include "content/schema/schema.hpp"

namespace towline {
namespace {

/// Matches finished English against a language table, as release 0.1 did.
class TableTranslator final : public Translator {
 public:
  explicit TableTranslator(const std::vector<Phrase>& phrases) : phrasebook_(phrases) {}

  [[nodiscard]] std::string render(const Text& text) const override {
    std::string words = english(text);
    if (text.is_verbatim && text.arguments.empty()) return words;
    const std::scoped_lock lock(mutex_);
    return std::string(phrasebook_.translate(words));
  }

 private:
  mutable std::mutex mutex_;
  mutable Phrasebook phrasebook_;
};

}  // namespace

std::shared_ptr<const Translator> translator_for(const Catalog& catalog, std::string_view language_id) {
  const auto language = catalog.find<LanguageDef>(language_id);
  if (!language) return std::make_shared<Translator>();
  return std::make_shared<TableTranslator>(language->phrases);
}

void walk(Schema& s, LanguageDef& language) {
  s.text({"name", "As the settings show it.", kRequired}, language.name, kMaxNameLength);
  const Value* given = s.raw({"text", "Translations, under the English. `{}` stands for whatever varies."},
                             "texts by text", "table<string, string>");
  if (given == nullptr) return;
  if (given->type != Value::Type::kTable)
    return s.fault("text", R"('text' must be a table, as in { ["New pilot"] = "Nouveau pilote" })");
  s.inspect(*given, [&](Schema& inner) {
    for (const Value& member : given->members) {
      Phrase phrase{member.key};
      if (!inner.text({member.key}, phrase.translation, kMaxProseLength)) continue;
      if (const std::string problem = phrase_fault(phrase); !problem.empty()) inner.fault(member.key, problem);
      language.phrases.push_back(std::move(phrase));
    }
  });
}

}  // namespace towline
