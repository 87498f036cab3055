#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "content/schema/definition.hpp"
#include "core/phrasebook.hpp"
#include "core/text.hpp"

namespace towline {

struct Catalog;

struct LanguageDef : Definition {
  static constexpr std::string_view kFolder = "languages";

  std::string name;
  std::vector<Phrase> phrases;
};

void walk(Schema& schema, LanguageDef& language);

/// Renders texts in a language, or in English for an empty or unknown id. The result owns all that it needs, so it may
/// outlive the catalog and be used from any thread. Keep it until the language or the catalog changes.
std::shared_ptr<const Translator> translator_for(const Catalog& catalog, std::string_view language_id);

}  // namespace towline
