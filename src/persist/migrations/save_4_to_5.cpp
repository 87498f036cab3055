// Save format 5 adds what scripts stage, active outfits, the locker, questions, and the versions of missions.

#include "persist/migrations/editing.hpp"

namespace towline {

void migrate_save_4_to_5(Json& save) {
  const Json staging{{"camera", nullptr},   {"music", ""},         {"controls_locked", false},
                     {"no_landing", false}, {"no_jumping", false}, {"no_autopilot", false},
                     {"reason", ""}};
  for (const char* list : {"status_effects", "activations", "ship_calls", "speech"})
    add_key(save, "game.world", list, Json::array());
  add_key(save, "game.world.ships.*", "journey", {{"system", ""}, {"port", ""}});
  add_key(save, "game.world.ships.*", "given_name", "");
  add_key(save, "game.world.career", "locker", Json::array());
  add_key(save, "game.world.career", "staging", staging);
  for_each_object(save, "game.world.career.journal", [&](Json& journal) {
    add_key(journal, "", "faction_changes", Json::object());
    add_key(journal, "", "unlocked", Json::array());
    add_key(journal, "missions.*", "version", 1);
    add_key(journal, "missions.*", "own_offer", nullptr);
    add_key(journal, "missions.*", "staging", staging);
    add_key(journal, "conversations.*", "question", nullptr);
    add_key(journal, "conversations.*.talk.choices.*", "place", 0);
    add_key(journal, "conversations.*.talk.choices.*", "declines", false);
  });
}

}  // namespace towline
