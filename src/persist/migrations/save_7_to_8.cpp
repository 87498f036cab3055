// Save format 8 gives a pilot's records a part of their own, and adds streams, heat, fog, lost traffic and the company.
#include "persist/migrations/editing.hpp"

namespace towline {
namespace {

void gather_pilotage(Json& ship) {
  Json pilotage = Json::object();
  for (const char* key : {"passage", "tow_trouble", "yielded", "journey", "initial_memory", "new_pilot"}) {
    if (ship.contains(key)) pilotage[key] = std::move(ship[key]);
    ship.erase(key);
  }
  add_key(ship, "", "pilotage", pilotage);
}

Json number_at(const Json& root, const char* pointer) {
  const Json::json_pointer place(pointer);
  return root.contains(place) && root[place].is_number() ? root[place] : Json(0);
}

/// Older saves kept only the best load, so the record starts from the least that the pilot is known to have done.
Json first_company(const Json& career) {
  const Json record{{"loads", number_at(career, "/bests/berthed")},
                    {"tonnes", number_at(career, "/bests/mass")},
                    {"marks", number_at(career, "/bests/marks")}};
  Json company{{"record", record}};
  for (const char* list : {"accounts", "modules", "skippers", "stores"}) company[list] = Json::array();
  return company;
}

}  // namespace

void migrate_save_7_to_8(Json& save) {
  add_key(save, "about", "options", Json::array());
  for_each_object(save, "game.world.ships.*", [](Json& ship) { gather_pilotage(ship); });
  add_key(save, "game.world.scripted_fields.*.current", "span", Json::array({0, 0}));
  add_key(save, "game.world.scripted_fields.*", "heat", nullptr);
  add_key(save, "game.world.scripted_fields.*", "fog", nullptr);
  for_each_object(save, "game.world.career", [](Json& career) {
    add_key(career, "journal.missions.*.own_terms", "pull", 0);
    add_key(career, "journal.missions.*.own_terms", "crew", 0);
    add_key(career, "journal.missions.*", "keys", nullptr);
    add_key(career, "", "traffic_losses", Json::array());
    add_key(career, "", "company", first_company(career));
  });
}

}  // namespace towline
