#pragma once

#include <memory>
#include <string_view>

#include "content/defs/group.hpp"
#include "content/salvage/salvage_rules.hpp"
#include "content/schema/definition.hpp"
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
  std::vector<Group> title;
  std::string port;  ///< Empty for the first port of `system`.
  double credits = 2500;
};

struct ContactRules {
  double bounce = 0;
  double safe_speed = 0;
  double energy_per_damage = 1;
  double most_player_loss = 0.7;
  double crash_time = 1;
  double throw_time = 15;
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
  double fled_range = 1800;
  double tumble = 0.15;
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
  std::shared_ptr<const ShipDef> fragment;  ///< With none, a hull leaves no fragments of itself.
  double fragment_mass = 0.01;
  double section_worth = 0.25;
  int pod_tonnes = 1;
  int most_pods = 6;
  int most_pieces = 8;
  double radius_per_piece = 12;
  double scatter_speed = 35;
};

struct TravelRules {
  double jump_time = 4;
  double jump_fuel = 25;
  double tow_fuel = 0.03;
  double beacon_range = 900;
  double beacon_feed = 0.25;
  std::string beacon_sprite;
  double landing_speed = 45;
  double danger_range = 1500;
  double compression = 4;
  double arrival_compression = 2;
  double fuelling_compression = 16;
  double hail_pause = 9;
  double traffic_interval = 20;
  double traffic_recovery = 0;
};

struct TowingRules {
  double tug_of_war = 12;
  double stall_time = 30;
  double stall_speed = 1;
  double contested_stall_time = 6;
  double contested_stall_speed = 15;
  double snag_time = 3;
  double give_up_time = 45;
  double retry_time = 120;
};

struct TradeRules {
  double margin = 0.02;
  double depth = 300'000;
  double recovery = 900;
  double fuel_price = 2;
  double repair = 0.04;
  double rearm = 0.05;
  double hull_resale = 0.6;
  double outfit_resale = 0.75;
  double salvage = 0.07;
  double salvage_cargo = 0.4;
  double yard_impact = 12;
  double relief = 1000;
  double rescue = 0.1;
};

struct EscortRules {
  std::shared_ptr<const AiDef> ai;
  int most = 4;
  double fee = 0.03;
  double wage = 0.001;
  double keep_up = 2500;
  double gap = 90;
  double sweep = 0.3;
};

struct CrewRules {
  std::shared_ptr<const AiDef> ai;  ///< With none, a skipper flies as an escort does.
  int bunks = 1;
};

struct JobRules {
  double board_life = 240;
};

struct ContrabandRules {
  double scan_range = 400;
  double fine = 0.5;
  double standing = 5;
};

struct Month {
  std::string name;
  int days = 30;
};

struct CalendarRules {
  double day = 120;
  int year = 1;
  std::vector<Month> months;
};

/// The game's rules of thumb, which dat/rules/game.lua sets and docs/data.md explains. The definition in force has the
/// id `kId`. The defaults here are for a mod that replaces that file and was written before a field existed.
struct RulesDef : Definition {
  static constexpr std::string_view kFolder = "rules";
  static constexpr std::string_view kId = "game";

  StartRules start;
  double jump_speed = 0;
  ContactRules contacts;
  CombatRules combat;
  StandingRules standing;
  WreckageRules wreckage;
  TravelRules travel;
  TowingRules towing;
  TradeRules trade;
  SurveyRules survey;
  BerthRules berths;
  HandlingRules handling;
  YardRules yard;
  DifficultyRules difficulty;
  EscortRules escorts;
  CrewRules crew;
  JobRules jobs;
  ContrabandRules contraband;
  CalendarRules calendar;
};

void walk(Schema& schema, RulesDef& rules);

/// What ships and ports say when no mission speaks for them. The definition in force has the id `kId`.
struct SpeechDef : Definition {
  static constexpr std::string_view kFolder = "speech";
  static constexpr std::string_view kId = "game";

  std::string hail_disabled;
  std::string hail_hostile;
  std::string hail_peaceful;
  std::string warning;
  std::string relief;
  std::vector<Verdict> verdicts;
};

void walk(Schema& schema, SpeechDef& speech);

}  // namespace towline
