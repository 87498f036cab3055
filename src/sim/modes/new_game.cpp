#include "sim/modes/new_game.hpp"

#include <algorithm>
#include <utility>

#include "core/strings.hpp"
#include "sim/economy/money.hpp"
#include "sim/factions/factions.hpp"
#include "sim/missions/offers.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/force_fields.hpp"
#include "sim/travel/landing.hpp"

namespace towline {

World make_world(const Catalog& catalog, std::uint64_t seed, int tick_rate) {
  World world;
  world.rules = catalog.rules();
  world.tick_rate = tick_rate;
  world.random = {seed};
  world.catalog = &catalog;
  add_factions(world, catalog.all<FactionDef>());
  return world;
}

void clear_world(World& world) {
  for (const ShipId id : world.ship_slots) remove_ship(world, id);
  world.events.clear();
  world.course.reset();
  world.skirmish.reset();
  world.career.reset();
  world.catalog = &world.catalog->original();
  world.changed_catalog.reset();
  world.traffic_due.reset();
  world.shots = {};
  world.crash = {};
  world.cause_of_death = {};
  world.status_effects.clear();
  world.activations.clear();
  world.ship_calls.clear();
  world.speech.clear();
  world.pushes.clear();
  world.survey = {};
  world.matched = {};
  for (Faction& faction : world.factions) {
    if (faction.def && !faction.def->missing) faction.def = world.catalog->get<FactionDef>(faction.def->id);
  }
  reset_standings(world);
  world.system.reset();
  world.player = {};
  world.structures.clear();
  remove_scripted_fields(world, [](const ScriptedField& /*field*/) { return true; });
}

Refusal name_refusal(std::string_view name) {
  if (name.find_first_not_of(' ') == std::string_view::npos) return tr("a name cannot be blank");
  if (name.size() > kMaxNameLength) return tr("a name can be at most {} bytes", kMaxNameLength);
  const bool control = std::ranges::any_of(name, [](char letter) { return static_cast<unsigned char>(letter) < ' '; });
  return control || find_bad_utf8(name) ? tr("a name must be UTF-8 text on one line") : Refusal();
}

Refusal check(const World& world, const BeginCareer& command) {
  if (starting_port(world.catalog->original()) == nullptr) return tr("the rules name no port to start at");
  return name_refusal(command.pilot.name);
}

void apply(World& world, const BeginCareer& command) {
  const NewPilot& pilot = command.pilot;
  const Catalog& catalog = world.catalog->original();
  World fresh = make_world(catalog, pilot.seed, world.tick_rate);
  fresh.ship_slots = world.ship_slots.successor();
  fresh.tether_slots = world.tether_slots.successor();
  fresh.field_slots = world.field_slots.successor();
  world = std::move(fresh);
  const StartRules& start = world.rules->start;
  world.career = {
      .name = pilot.name, .credits = to_credits(start.credits), .danger = pilot.danger, .tutorial = pilot.tutorial};
  spawn_player(world, start.ship, {}, start.heading);
  carry_to(world, *starting_port(catalog));
  note_loaded_missions(world);
}

}  // namespace towline
