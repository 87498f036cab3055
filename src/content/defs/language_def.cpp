#include "content/defs/language_def.hpp"

#include <fmt/format.h>

#include "content/defs/catalog.hpp"
#include "content/language/translations.hpp"
#include "content/schema/schema.hpp"

namespace towline {
namespace {

void walk_phrases(Schema& s, LanguageDef& language) {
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

}  // namespace

void walk(Schema& s, LanguageDef& language) {
  s.text({"name", "As the settings show it.", kRequired}, language.name, kMaxNameLength);
  walk_phrases(s, language);
  language.translator = make_translator({}, language.phrases);
}

std::shared_ptr<const Translator> translator_for(const Catalog& catalog, std::string_view language_id) {
  static const auto english = std::make_shared<const Translator>();
  const auto language = catalog.find<LanguageDef>(language_id);
  return language ? language->translator : english;
}

}  // namespace towline
