// Save format 7 gives ships serials and titles, and adds what a career remembers of other systems.
#include "persist/migrations/editing.hpp"

namespace towline {

void migrate_save_6_to_7(Json& save) {
  for_each_object(save, "game.world", [](Json& world) {
    const Json player = world.value("player", Json());
    const Json player_slot = player.is_array() && player.size() == 2 && player[1] != 0 ? player[0] : Json();
    int serial = 0;
    for_each_object(world, "ships.*", [&](Json& ship) {
      const Json rank = ship.value("rank", Json());
      const char* other = ship.value("claimed", Json()) == true ? "claimed" : "none";
      const char* title = player_slot == serial ? "player" : rank.is_number() && rank > 0 ? "hired" : other;
      ship.erase("claimed");
      add_key(ship, "", "title", title);
      add_key(ship, "", "retention", "none");
      add_key(ship, "", "serial", ++serial);
    });
    for_each_object(world, "career.hangar.*", [&](Json& ship) {
      add_key(ship, "", "serial", ++serial);
      add_key(ship, "", "given_name", "");
      add_key(ship, "", "adrift", nullptr);
    });
    add_key(world, "", "last_serial", serial);
    for (const char* list : {"adrift", "field_records", "field_members"}) add_key(world, "career", list, Json::array());
  });
}

}  // namespace towline
