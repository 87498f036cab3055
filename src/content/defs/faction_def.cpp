#include "content/defs/faction_def.hpp"

#include "content/schema/schema.hpp"

namespace towline {

void walk(Schema& s, FactionDef& faction) {
  s.shown_text({"name", "The name that players see.", kRequired}, faction.name, kMaxNameLength);
  s.references({"allies", "It is enough for one of the two to say so."}, faction.allies, FactionDef::kFolder);
  s.references({"enemies", "The same. This wins over an alliance."}, faction.enemies, FactionDef::kFolder);
  s.number({"standing", "What it thinks of a new player."}, faction.standing, {-kMaxStanding, kMaxStanding});
  s.colour({"colour", "The colour of its territory on the map."}, faction.colour);
  s.shown_text({"description", "A line or two about it."}, faction.description, kMaxProseLength);
}

}  // namespace towline
