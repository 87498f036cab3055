#pragma once

#include <memory>
#include <string_view>

#include "content/definition.hpp"
#include "content/group.hpp"
#include "core/vec2.hpp"

namespace towline {

struct CourseDef;
struct SystemDef;

struct StartRules {
  std::shared_ptr<const CourseDef> course;
  std::shared_ptr<const SystemDef> system;
  std::shared_ptr<const ShipDef> ship;
  Vec2 pos;
  double heading = 0;  ///< Degrees.
  std::vector<Group> population;
};

struct ContactRules {
  double bounce = 0;
  double safe_speed = 0;
  double energy_per_damage = 1;
};

struct CombatRules {
  double disabled_at = 0;
  double mercy_time = 0;
  double shield_delay = 0;
  double ion_fade = 0;
  double repair_time = 0;
  double boarding_range = 0;
  double boarding_speed = 0;
  double radar_range = 0;
  double call_range = 0;
  int call_limit = 0;
  double wave_pause = 0;
};

struct StandingRules {
  double hostile = 0;
  double friendly = 0;
  double patience = 0;
  double grudge_time = 0;
  double attack = 0;
  double disable = 0;
  double board = 0;
  double destroy = 0;
  double echo = 0;
};

struct WreckageRules {
  std::shared_ptr<const ShipDef> debris;
  std::shared_ptr<const ShipDef> pod;
  int pod_tonnes = 1;
};

/// The game's rules of thumb. The one in force has the id `kId`.
struct RulesDef : Definition {
  static constexpr std::string_view kFolder = "rules";
  static constexpr std::string_view kId = "game";

  StartRules start;
  double jump_speed = 0;
  ContactRules contacts;
  CombatRules combat;
  StandingRules standing;
  WreckageRules wreckage;
};

void walk(Schema& schema, RulesDef& rules);

}  // namespace towline
