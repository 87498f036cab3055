#pragma once

#include <string_view>

#include "content/schema/definition.hpp"
#include "content/schema/hook.hpp"
#include "content/schema/value.hpp"

namespace towline {

/// Defines a computer pilot's behaviour.
struct AiDef : Definition {
  static constexpr std::string_view kFolder = "ai";

  std::string description;
  double interval = 0.25;
  Value settings;
  Hook think;
  Hooks signals;
};

void walk(Schema& schema, AiDef& ai);

}  // namespace towline
