#include "content/rules_def.hpp"

#include "content/schema.hpp"

namespace towline {

void walk(Schema& s, RulesDef& rules) {
  s.record({"start", "", kRequired}, [&](Schema& start) {
    start.reference({"system", "Where free flight begins.", kRequired}, rules.start.system, "systems");
    start.reference({"ship", "The player's first ship.", kRequired}, rules.start.ship, "ships");
    start.point({"pos", "Where in the system it is."}, rules.start.pos, {.high = 1e7, .unit = "m"});
    start.number({"heading", "Which way it points."}, rules.start.heading, {-360, 360, "°"});
  });
  s.number({"jump_speed", "A ship leaves a jump this fast.", kRequired}, rules.jump_speed, {0, 1e6, "m/s"});
}

}  // namespace towline
