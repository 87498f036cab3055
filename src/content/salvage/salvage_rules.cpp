#include "content/salvage/salvage_rules.hpp"

#include "content/schema/schema.hpp"

namespace towline {
namespace {

void walk_bonuses(Schema& s, BonusRules& bonus) {
  constexpr Range kShare{0, 100};
  s.number({"berth", "Berthing by hand adds this share of the load's price."}, bonus.berth, kShare);
  s.number({"speed", "A soft arrival adds up to this share."}, bonus.speed, kShare);
  s.number({"line", "A true line adds up to this share."}, bonus.line, kShare);
  s.number({"haul", "The distance that was flown by hand adds up to this share."}, bonus.haul, kShare);
  s.number({"gentle", "A gentle line adds up to this share."}, bonus.gentle, kShare);
  s.number({"care", "A load with no knocks or damage adds up to this share."}, bonus.care, kShare);
  s.number({"time", "A good time adds up to this share."}, bonus.time, kShare);
  s.number({"tip", "Marks above 8 add up to this share."}, bonus.tip, kShare);
}

void walk_factors(Schema& s, std::string_view name, std::string_view meaning, DifficultyFactors& factors) {
  s.record({name}, [&](Schema& inner) {
    inner.number({"easy", meaning}, factors.easy, {0, 100});
    inner.number({"hard", "The same, on the hard setting."}, factors.hard, {0, 100});
  });
}

}  // namespace

void walk_survey_rules(Schema& s, SurveyRules& survey) {
  s.number({"range", "The player's ship scans a load if the gap between their hulls is less than this."}, survey.range,
           {0, 1e6, "m"});
  s.number({"time", "How long a scan takes."}, survey.time, {0.01, 3600, "s"});
}

void walk_berth_rules(Schema& s, BerthRules& berths) {
  s.reference({"arm", "The fixed object that stands on each side of a berth.", "`\"berth_arm\"`"}, berths.arm,
              "objects");
  s.number({"catch_speed", "A berth takes a load that is slower than this."}, berths.catch_speed, {1, 1e4, "m/s"});
  s.number({"soft_speed", "A load that is slower than this gets full marks for speed."}, berths.soft_speed,
           {0, 1e4, "m/s"});
  s.number({"settle_time", "The player lands this long after a berth takes the load."}, berths.settle_time,
           {0, 60, "s"});
  s.number({"pace", "The speed that the HUD's pointer asks for."}, berths.pace, {1, 1e4, "m/s"});
  s.number({"guide_range", "The HUD gives a load's speed and line from this far."}, berths.guide_range, {0, 1e6, "m"});
}

void walk_handling_rules(Schema& s, HandlingRules& handling) {
  s.number({"ruined_worth", "A hull with no condition left fetches this share of its price."}, handling.ruined_worth,
           {0, 1});
  s.number({"snatch", "A jerk counts as a snatch if it passes this share of the line's strength, and the tug's pull."},
           handling.snatch, {0.01, 1});
  s.number({"snatches", "This many snatches lose all the marks for a gentle line."}, handling.snatches, {1, 1000});
  s.number({"knocks", "This many knocks lose all the marks for care."}, handling.knocks, {1, 1000});
  s.number({"true_line", "A load that is this near a berth's centre line gets full marks for its line."},
           handling.true_line, {0, 1e4, "m"});
  s.number({"full_haul", "A haul by hand must be this long to earn the whole of `haul`, `gentle`, `care` and `time`."},
           handling.full_haul, {1, 1e6, "m"});
  s.number({"par_speed", "A light load must average this to get full marks for time. Less is asked of a heavy one."},
           handling.par_speed, {1, 1e4, "m/s"});
  s.number({"par_time", "The time that is allowed besides, for getting under way and berthing."}, handling.par_time,
           {0, 1e6, "s"});
  s.record({"bonus"}, [&](Schema& inner) { walk_bonuses(inner, handling.bonus); });
}

void walk_yard_rules(Schema& s, YardRules& yard) {
  s.number({"stripped", "A hull that has been stripped fetches this share of its price."}, yard.stripped, {0, 1});
  s.number({"stripping_fee", "Taking an outfit out of a ship costs this share of the outfit's price."},
           yard.stripping_fee, {0, 10});
  s.number({"finders_fee", "An owner pays this share of what the yard would."}, yard.finders_fee, {0, 10});
  s.number({"goodwill", "The standing that is gained by returning a load to its owner."}, yard.goodwill, {0, 200});
  s.number(
      {"prize", "A ship that was beaten in a fight brings in this share of what it otherwise would, sold or stripped."},
      yard.prize, {0, 1});
}

void walk_difficulty_rules(Schema& s, DifficultyRules& difficulty) {
  walk_factors(s, "aim", "Multiplies the arcs of the player's harpoons and guns.", difficulty.aim);
  walk_factors(s, "fragility", "Multiplies the harm that rough handling does to the player's loads.",
               difficulty.fragility);
  walk_factors(s, "damage", "Multiplies the damage that shots and collisions do to the player's ship.",
               difficulty.damage);
}

}  // namespace towline
