// Save format 3 adds the state of the autopilot's watch on its progress, and of what a career and its missions remember.

#include "persist/migrations/editing.hpp"

namespace towline {
namespace {

void add_towing_keys(Json& /*world*/) {
  // Nothing yet.
}

void add_mission_keys(Json& /*world*/) {
  // Nothing yet.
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
