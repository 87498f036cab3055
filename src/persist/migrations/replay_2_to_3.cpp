// Replay format 3 adds the points that a line is laid by, and whether it is solid.

#include "persist/migrations/editing.hpp"

namespace towline {

void migrate_replay_2_to_3(Json& line) {
  if (line.value("command", Json()) != "tie") return;
  add_key(line, "with", "via", Json::array());
  add_key(line, "with", "solid", true);
}

}  // namespace towline
