#include "content/career/faction_def.hpp"

#include "content/schema/schema.hpp"

namespace towline {

void walk(Schema& s, FactionDef& faction) {
  s.shown_text({"name", "The name that players see.", kRequired}, faction.name, kMaxNameLength);
  s.references({"allies", "The faction's allies. Only one of two allies needs to list the other."}, faction.allies,
               FactionDef::kFolder);
  s.references({"enemies",
                "The faction's enemies. Only one of two enemies needs to list the other, and this overrides `allies`."},
               faction.enemies, FactionDef::kFolder);
  s.references({"illegal", "The commodities that the faction's patrols [scan](missions.md#contraband) for."},
               faction.illegal, "commodities");
  s.number({"standing", "A new pilot's standing with the faction."}, faction.standing, {-kMaxStanding, kMaxStanding});
  s.colour({"colour", "The colour of the faction's territory on the map."}, faction.colour);
  s.shown_text({"description", "A line or two about the faction."}, faction.description, kMaxProseLength);
}

}  // namespace towline
