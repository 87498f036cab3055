#pragma once

#include <memory>
#include <string_view>

#include "content/definition.hpp"
#include "core/vec2.hpp"

namespace towline {

struct CourseDef;
struct ShipDef;
struct SystemDef;

struct StartRules {
  std::shared_ptr<const CourseDef> course;
  std::shared_ptr<const SystemDef> system;
  std::shared_ptr<const ShipDef> ship;
  Vec2 pos;
  double heading = 0;  ///< Degrees.
};

struct ContactRules {
  double bounce = 0;
  double safe_speed = 0;
  double energy_per_damage = 1;
};

/// The game's rules of thumb. The one in force has the id `kId`.
struct RulesDef : Definition {
  static constexpr std::string_view kFolder = "rules";
  static constexpr std::string_view kId = "game";

  StartRules start;
  double jump_speed = 0;
  ContactRules contacts;
};

void walk(Schema& schema, RulesDef& rules);

}  // namespace towline
