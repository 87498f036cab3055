// Save format 3 adds the state of the autopilot's watch on its progress, and of what a career and its missions
// remember.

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

void add_career_keys(Json& /*world*/) {
  // Nothing yet.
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
