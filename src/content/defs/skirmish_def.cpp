#include "content/defs/skirmish_def.hpp"

#include "content/defs/catalog.hpp"

namespace towline {

void walk(Schema& s, SkirmishDef& skirmish) {
  s.shown_text({"name", "The skirmish's name in the menu.", kRequired}, skirmish.name, kMaxNameLength);
  s.shown_text({"description", "A line or two about the skirmish."}, skirmish.description, kMaxProseLength);
  link(s, {"system", "The system that the skirmish is in.", "empty space"}, skirmish.system);
  s.point({"pos", "Where the player starts."}, skirmish.pos, {.high = 1e7, .unit = "m"});
  s.list({"waves", "The waves, in order. Each wave comes when no enemy is left in the fight.", kRequired},
         skirmish.waves, 100, [](Schema& wave, Wave& out) {
           walk_groups(wave, "groups", "The wave's friends, enemies and objects, placed relative to the player.",
                       out.groups);
         });
}

}  // namespace towline
