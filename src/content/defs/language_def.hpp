#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/schema/definition.hpp"
#include "core/phrasebook.hpp"

namespace towline {

struct LanguageDef : Definition {
  static constexpr std::string_view kFolder = "languages";

  std::string name;
  std::vector<Phrase> phrases;
};

void walk(Schema& schema, LanguageDef& language);

}  // namespace towline
