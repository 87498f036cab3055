#pragma once

#include <string>

namespace towline {

class Schema;

// The rules of thumb for handling loads. docs/data.md explains each.

struct SurveyRules {
  double range = 260;
  double time = 1.5;
};

struct BerthRules {
  std::string arm = "berth_arm";
  double catch_speed = 100;
  double soft_speed = 30;
  double settle_time = 1.5;
  double pace = 65;
  double guide_range = 2500;
};

/// What each line of a receipt can add, as a share of the load's price.
struct BonusRules {
  double berth = 0.3;
  double speed = 0.5;
  double line = 0.4;
  double haul = 0.3;
  double gentle = 0.5;
  double care = 0.4;
  double time = 0.6;
  double tip = 0.4;
};

struct HandlingRules {
  double ruined_worth = 0.25;
  double snatch = 0.45;
  double snatches = 4;
  double knocks = 4;
  double true_line = 10;
  double full_haul = 1500;
  double par_speed = 170;
  double par_time = 8;
  BonusRules bonus;
};

struct YardRules {
  double stripped = 0.5;
  double stripping_fee = 0.5;
  double finders_fee = 0.6;
  double goodwill = 3;
  double prize = 1;
};

/// What a difficulty setting multiplies by, at the two levels that are not normal.
struct DifficultyFactors {
  double easy = 1;
  double hard = 1;
};

struct DifficultyRules {
  DifficultyFactors aim{3, 0.17};
  DifficultyFactors fragility{0.4, 1.6};
  DifficultyFactors damage{0.5, 1.5};
};

void walk_survey_rules(Schema& schema, SurveyRules& survey);
void walk_berth_rules(Schema& schema, BerthRules& berths);
void walk_handling_rules(Schema& schema, HandlingRules& handling);
void walk_yard_rules(Schema& schema, YardRules& yard);
void walk_difficulty_rules(Schema& schema, DifficultyRules& difficulty);

/// What a yard says of a tow that earned at least `marks`.
struct Verdict {
  double marks = 0;
  bool autopilot = false;
  std::string text;
};

}  // namespace towline
