// Replay format 4 adds who a script's damage is from.

#include "persist/migrations/editing.hpp"

namespace towline {

void migrate_replay_3_to_4(Json& line) {
  if (line.value("command", Json()) == "harm") add_key(line, "with", "by", Json::array({0, 0}));
}

}  // namespace towline
