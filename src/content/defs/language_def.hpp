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

/// Defines a language. It comes from a table in `languages/ID.lua`, from files `languages/ID.po`, or from both.
struct LanguageDef : Definition {
  static constexpr std::string_view kFolder = "languages";

  std::string name;
  std::vector<Phrase> phrases;  ///< These are the entries of the table.
  std::shared_ptr<const Translator> translator;
};

void walk(Schema& schema, LanguageDef& language);

/// Returns the translator of a language, or English for an empty or unknown id. It owns all that it needs, so it may
/// outlive the catalog and be used from any thread.
std::shared_ptr<const Translator> translator_for(const Catalog& catalog, std::string_view language_id);

}  // namespace towline
