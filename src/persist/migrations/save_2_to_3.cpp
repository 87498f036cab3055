// Save format 3 adds tugs of war, the autopilot's watch on its progress, the places that a mission needs, who is to
// blame for a collision, and the log of ended missions.

#include "persist/migrations/editing.hpp"

namespace towline {
namespace {

void add_towing_keys(Json& world) {
  const Json nobody = Json::array({0, 0});
  add_key(world, "ships.*", "coasting", false);
  add_key(world, "ships.*", "yielded", nobody);
  add_key(world, "tethers.*", "contested", 0);
  add_key(world, "harpoons.*", "target", nobody);
  add_key(world, "career.voyage", "progress", nullptr);
}

void add_mission_keys(Json& world) {
  add_key(world, "ships.*", "spawn_depth", 0);
  add_key(world, "career.journal.missions.*", "places", Json::array());
  world.emplace("beam_hits", Json::array());
}

/// Format 1 wrote a message as finished words, and format 2 as English with gaps.
bool is_autopilot_status(const Json& message) {
  const Json text = message.value("text", Json());
  const Json words = text.is_object() ? text.value("english", Json()) : text;
  return words.is_string() && words.get<std::string>().starts_with("Autopilot off: ");
}

void add_career_keys(Json& world) {
  add_key(world, "ships.*", "hit_by_accident", false);
  add_key(world, "ships.*", "towed_by", Json::array({0, 0}));
  add_key(world, "ships.*", "towed_at", 0);
  add_key(world, "ships.*", "stolen", false);
  add_key(world, "career", "ended_missions", Json::array());
  for_each_object(world, "career.messages.*",
                  [](Json& message) { message.emplace("kind", is_autopilot_status(message) ? "status" : "plain"); });
  world.emplace("crash", Json{{"until", 0}, {"armour_lost", 0}});
  const Json killer = world.value("killer", Json());
  world.emplace("cause_of_death", killer.is_string() ? "Shot down by: " + killer.get<std::string>() + "." : "");
  world.erase("killer");
}

}  // namespace

void migrate_save_2_to_3(Json& save) {
  for_each_object(save, "game.world", [](Json& world) {
    add_towing_keys(world);
    add_mission_keys(world);
    add_career_keys(world);
  });
}

}  // namespace towline
