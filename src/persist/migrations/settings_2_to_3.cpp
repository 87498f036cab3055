// Settings format 3 adds the gamepad's dead zone and rumble.

#include "persist/migrations/editing.hpp"

namespace towline {

void migrate_settings_2_to_3(Json& settings) {
  add_key(settings, "", "dead_zone", 25);
  add_key(settings, "", "rumble", 100);
}

}  // namespace towline
