// Replay format 7 adds streams, heat, fog, accounts and mods' options, and the commands for skippers, stores and
// modules.

#include "persist/migrations/editing.hpp"

namespace towline {

void migrate_replay_6_to_7(Json& line) {
  if (line.contains("format")) add_key(line, "", "options", Json::array());
  const Json command = line.value("command", Json());
  if (command == "pay") add_key(line, "with", "account", "other");
  if (command != "add_field") return;
  add_key(line, "with.current", "span", Json::array({0, 0}));
  add_key(line, "with", "heat", nullptr);
  add_key(line, "with", "fog", nullptr);
}

}  // namespace towline
