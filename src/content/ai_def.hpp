#pragma once

#include <string_view>

#include "content/definition.hpp"
#include "content/value.hpp"

namespace towline {

/// A pilot's behaviour. A function cannot be kept as data, so this keeps the file that makes it.
struct AiDef : Definition {
  static constexpr std::string_view kFolder = "ai";

  std::string description;
  double interval = 0.25;
  Value settings;
  std::string file;
  std::string source;
};

void walk(Schema& schema, AiDef& ai);

}  // namespace towline
