#pragma once

#include <memory>
#include <string>
#include <vector>

#include "content/language/plural_rule.hpp"
#include "core/phrasebook.hpp"
#include "core/text.hpp"

namespace towline {

/// Holds the translation of one message.
struct Translation {
  std::string context;
  std::string english;
  std::vector<std::string> forms;  ///< A form that is empty has not been translated.
  /// This chooses among `forms`. It is null for a message without plurals, which has one form.
  std::shared_ptr<const PluralRule> plural_rule;
};

/// Makes the translator of a language. Of two translations of one message, the later wins. A text that has no
/// translation is rendered in English and then matched against `phrases`, the entries of the language's table.
std::shared_ptr<const Translator> make_translator(std::vector<Translation> translations,
                                                  const std::vector<Phrase>& phrases);

}  // namespace towline
