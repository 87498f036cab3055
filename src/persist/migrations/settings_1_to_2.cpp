// Settings format 2 adds the values of mods' options.

#include "persist/migrations/editing.hpp"

namespace towline {

void migrate_settings_1_to_2(Json& settings) { add_key(settings, "", "mod_options", Json::array()); }

}  // namespace towline
