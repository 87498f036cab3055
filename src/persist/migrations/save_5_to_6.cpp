// Save format 6 adds scans, the handling of loads, receipts, hard places, flights to a spot, and difficulty.

#include "persist/migrations/editing.hpp"

namespace towline {

void migrate_save_5_to_6(Json& save) {
  const Json nothing = Json::array({0, 0});
  add_key(save, "game.world", "pushes", Json::array());
  add_key(save, "game.world", "survey", {{"subject", nothing}, {"progress", 0}});
  add_key(save, "game.world", "matched", nothing);
  add_key(save, "game.world.ships.*", "surveyed", false);
  add_key(save, "game.world.ships.*.controls", "second_winch", 0);
  add_key(save, "game.world.scripted_fields.*", "hard_place", nullptr);
  for_each_object(save, "game.world.career", [](Json& career) {
    for (const char* key : {"mark", "settling", "receipt"}) add_key(career, "", key, nullptr);
    add_key(career, "", "difficulty", {{"aim", "normal"}, {"fragility", "normal"}, {"damage", "normal"}});
    add_key(career, "", "handlings", Json::array());
    add_key(career, "", "bests", {{"berthed", 0}, {"marks", 0}, {"paid", 0}, {"mass", 0}, {"pace", 0}});
    add_key(career, "voyage", "spot", nullptr);
    add_key(career, "voyage", "stop_at_berth", false);
    add_key(career, "journal.missions.*", "delivery", nullptr);
    add_key(career, "journal.missions.*", "adjustments", Json::array());
    add_key(career, "journal.missions.*.own_terms", "bonus", 0);
    add_key(career, "journal.missions.*.own_terms", "par", 0);
  });
}

}  // namespace towline
