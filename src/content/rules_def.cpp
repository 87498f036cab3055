#include "content/rules_def.hpp"

#include "content/catalog.hpp"

namespace towline {
namespace {

void walk_start(Schema& s, StartRules& start) {
  link(s, {"course", "The course that the game opens on.", "free flight"}, start.course);
  link(s, {"system", "Where free flight begins.", kRequired}, start.system);
  link(s, {"ship", "The player's ship in free flight.", kRequired}, start.ship);
  s.point({"pos", "Where in the system it is."}, start.pos, {.high = 1e7, .unit = "m"});
  s.number({"heading", "Which way it points."}, start.heading, {-360, 360, "°"});
  walk_groups(s, "population", "What else is there in free flight.", start.population);
}

void walk_contacts(Schema& s, ContactRules& contacts) {
  s.number({"bounce", "The share of their closing speed with which bodies rebound.", kRequired}, contacts.bounce,
           {0, 1});
  s.number({"safe_speed", "A slower hit does no damage.", kRequired}, contacts.safe_speed, {0, 1e6, "m/s"});
  s.number({"energy_per_damage", "Each body takes a point of damage for this much energy above that speed.", kRequired},
           contacts.energy_per_damage, {0.001, 1e15, "kJ"});
}

void walk_combat(Schema& s, CombatRules& combat) {
  constexpr Range kTimes{0, 1e6, "s"};
  constexpr Range kRanges{1, 1e6, "m"};
  s.number({"disabled_at", "A ship is disabled at this share of its armour.", kRequired}, combat.disabled_at,
           {0, 0.99});
  s.number({"mercy_time", "For this long afterwards, fire that was already on its way cannot destroy it.", kRequired},
           combat.mercy_time, kTimes);
  s.number({"shield_delay", "After a hit, shields and ion charge wait this long to recover.", kRequired},
           combat.shield_delay, kTimes);
  s.number({"ion_fade", "Ion charge wears off by this share of the armour.", kRequired}, combat.ion_fade,
           {0, 100, "per second"});
  s.number({"repair_time", "The player's ship gets going again after this long.", kRequired}, combat.repair_time,
           kTimes);
  s.number({"boarding_range", "The widest gap between hulls for boarding.", kRequired}, combat.boarding_range, kRanges);
  s.number({"boarding_speed", "The greatest difference in velocity for it.", kRequired}, combat.boarding_speed,
           {0.1, 1e6, "m/s"});
  s.number({"radar_range", "How far the player and pilots see.", kRequired}, combat.radar_range, kRanges);
  s.number({"call_range", "How far a call for help carries.", kRequired}, combat.call_range, kRanges);
  s.whole({"call_limit", "How many friends hear it.", kRequired}, combat.call_limit, {0, 100});
  s.number({"wave_pause", "The rest between the waves of a skirmish.", kRequired}, combat.wave_pause, kTimes);
}

void walk_standing(Schema& s, StandingRules& standing) {
  constexpr Range kStandings{-kHighestStanding, kHighestStanding};
  s.number({"hostile", "A faction attacks the player at this standing or below.", kRequired}, standing.hostile,
           kStandings);
  s.number({"friendly", "It is a friend at this or above.", kRequired}, standing.friendly, kStandings);
  s.number({"patience", "The damage that a pilot takes from the player before fighting back.", kRequired},
           standing.patience, {0.001, 1e15});
  s.number({"grudge_time", "How long a pilot remembers being hit.", kRequired}, standing.grudge_time, {0, 1e6, "s"});
  s.number({"attack", "The standing lost for starting a fight.", kRequired}, standing.attack, kStandings);
  s.number({"disable", "For disabling a ship.", kRequired}, standing.disable, kStandings);
  s.number({"board", "For robbing one.", kRequired}, standing.board, kStandings);
  s.number({"destroy", "For destroying one.", kRequired}, standing.destroy, kStandings);
  s.number({"echo", "The share of that which is lost with its allies, and gained with its enemies.", kRequired},
           standing.echo, {0, 1});
}

void walk_wreckage(Schema& s, WreckageRules& wreckage) {
  std::shared_ptr<const ObjectDef> debris;
  std::shared_ptr<const ObjectDef> pod;
  link(s, {"debris", "What a destroyed ship or wreck leaves pieces of."}, debris);
  link(s, {"pod", "What its cargo spills in, up to six."}, pod);
  wreckage = {debris, pod};
  s.whole({"pod_tonnes", "The most in each."}, wreckage.pod_tonnes, {1, kHeaviest, "t"});
}

}  // namespace

void walk(Schema& s, RulesDef& rules) {
  s.record({"start", "", kRequired}, [&](Schema& start) { walk_start(start, rules.start); });
  s.number({"jump_speed", "A ship leaves a jump this fast.", kRequired}, rules.jump_speed, {0, 1e6, "m/s"});
  s.record({"contacts", "", kRequired}, [&](Schema& contacts) { walk_contacts(contacts, rules.contacts); });
  s.record({"combat", "", kRequired}, [&](Schema& combat) { walk_combat(combat, rules.combat); });
  s.record({"standing", "", kRequired}, [&](Schema& standing) { walk_standing(standing, rules.standing); });
  s.record({"wreckage"}, [&](Schema& wreckage) { walk_wreckage(wreckage, rules.wreckage); });
}

}  // namespace towline
