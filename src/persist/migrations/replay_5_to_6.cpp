// Replay format 6 adds the commands that remember loads and restock fields, and changes no older one.

namespace towline {

void migrate_replay_5_to_6(Json& /*line*/) {}

}  // namespace towline
