// Replay format 5 adds the second winch, lines between hulls, hard places, fields in other systems, and flights to a
// berth.

#include "persist/migrations/editing.hpp"

namespace towline {

void migrate_replay_4_to_5(Json& line) {
  const Json command = line.value("command", Json());
  if (command == "set_controls") add_key(line, "with.controls", "second_winch", 0);
  if (command == "travel") add_key(line, "with", "stop_at_berth", false);
  if (command == "tie") add_key(line, "with", "hulls", false);
  if (command != "add_field") return;
  add_key(line, "with", "hard_place", nullptr);
  add_key(line, "with", "system", "");
}

}  // namespace towline
