#pragma once

#include <string_view>

#include "content/definition.hpp"
#include "core/vec2.hpp"

namespace towline {

struct StartRules {
  std::string system;
  std::string ship;
  Vec2 pos;
  double heading = 0;  ///< Degrees.
};

/// The game's rules of thumb. The one in force has the id `kId`.
struct RulesDef : Definition {
  static constexpr std::string_view kFolder = "rules";
  static constexpr std::string_view kId = "game";

  StartRules start;
  double jump_speed = 0;
};

void walk(Schema& schema, RulesDef& rules);

}  // namespace towline
