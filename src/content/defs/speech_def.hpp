#pragma once

#include <string>
#include <string_view>

#include "content/schema/definition.hpp"

namespace towline {

/// What ships and ports say when no mission speaks for them. The definition in force has the id `kId`.
struct SpeechDef : Definition {
  static constexpr std::string_view kFolder = "speech";
  static constexpr std::string_view kId = "game";

  std::string hail_disabled;
  std::string hail_hostile;
  std::string hail_peaceful;
  std::string warning;
  std::string relief;
};

void walk(Schema& schema, SpeechDef& speech);

}  // namespace towline
