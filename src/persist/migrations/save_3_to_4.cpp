// Save format 4 adds contacts, lines that wrap, wells and currents, and wrecks in sections.

#include "persist/migrations/editing.hpp"

namespace towline {
namespace {

void add_contact_keys(Json& save) {
  add_body_column(save, "under_lines", 0);
  add_body_column(save, "still_ticks", 0);
  add_key(save, "game.world", "contacts", Json::array());
  add_key(save, "game.world.ropes.*", "solid", true);
  add_key(save, "game.world.ropes.*", "wraps", Json::array());
  add_key(save, "game.world.ropes.*", "last_a", Json::array({0, 0}));
  add_key(save, "game.world.ropes.*", "last_b", Json::array({0, 0}));
  add_key(save, "game.world.ropes.*", "winch_tension", 0);
  add_key(save, "game.world.ropes.*", "stalled", false);
}

void add_section_keys(Json& save) { add_key(save, "game.world.ships.*", "seams", Json::array()); }

void add_field_keys(Json& save) {
  add_key(save, "game.world", "field_slots",
          {{"generations", Json::array()}, {"vacant", Json::array()}, {"first_generation", 0}});
  add_key(save, "game.world", "scripted_fields", Json::array());
  add_key(save, "game.world", "structures", Json::array());
  add_key(save, "game.world.course", "tasks_done", 0);
  add_key(save, "game.world.course", "ticks_held", 0);
}

void add_navigation_keys(Json& save) {
  add_key(save, "game.world.ships.*", "passage", nullptr);
  add_key(save, "game.world.ships.*", "tow_trouble",
          {{"snagged", 0}, {"stalled", 0}, {"best", nullptr}, {"abandoned", Json::array()}, {"abandoned_until", 0}});
  add_key(save, "game.world.career.voyage", "snagged", 0);
}

}  // namespace

void migrate_save_3_to_4(Json& save) {
  add_contact_keys(save);
  add_section_keys(save);
  add_field_keys(save);
  add_navigation_keys(save);
}

}  // namespace towline
