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
}

void walk_contacts(Schema& s, ContactRules& contacts) {
  s.number({"bounce", "The share of their closing speed with which bodies rebound.", kRequired}, contacts.bounce,
           {0, 1});
  s.number({"safe_speed", "A slower hit does no damage.", kRequired}, contacts.safe_speed, {0, 1e6, "m/s"});
  s.number({"energy_per_damage", "Each body takes a point of damage for this much energy above that speed.", kRequired},
           contacts.energy_per_damage, {0.001, 1e15, "kJ"});
}

}  // namespace

void walk(Schema& s, RulesDef& rules) {
  s.record({"start", "", kRequired}, [&](Schema& start) { walk_start(start, rules.start); });
  s.number({"jump_speed", "A ship leaves a jump this fast.", kRequired}, rules.jump_speed, {0, 1e6, "m/s"});
  s.record({"contacts", "", kRequired}, [&](Schema& contacts) { walk_contacts(contacts, rules.contacts); });
}

}  // namespace towline
