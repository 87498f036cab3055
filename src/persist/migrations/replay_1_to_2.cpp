// Replay format 2 records the simulation's revision and the save format, and renames keys as save format 2 does.

#include "persist/migrations/editing.hpp"

namespace towline {

void migrate_replay_1_to_2(Json& line) {
  if (line.contains("format")) {
    add_key(line, "", "revision", 1);
    add_key(line, "", "save_version", 1);
  }
  if (!line.contains("command")) return;
  const Json command = line["command"];
  if (command == "spawn") {
    rename_key(line, "with.launch", "briefing", "initial_memory");
    rename_key(line, "with.launch", "keeper", "owner");
  }
  if (command == "spawn_fleet") rename_key(line, "with", "keeper", "owner");
  if (command == "set_pilot") rename_key(line, "with", "briefing", "initial_memory");
  if (command == "tie") rename_key(line, "with", "cordage", "material");
}

}  // namespace towline
