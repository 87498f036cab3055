#include "persist/reconcile.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "content/defs/catalog.hpp"
#include "sim/combat/shots.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/economy/slot_changes.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/hull.hpp"
#include "sim/missions/missions.hpp"
#include "sim/missions/offers.hpp"
#include "sim/pilots/voyage.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/terrain/force_fields.hpp"
#include "sim/terrain/terrain.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/travel/jump.hpp"
#include "sim/travel/landing.hpp"
#include "sim/travel/system_changes.hpp"

namespace towline {
namespace {

/// Works out a ship's figures again, because those of its hull or outfits may have changed since the save.
void refresh_ship(World& world, ShipId id) {
  // Recomputing the mass and spin rounds differently from how the game reached them, so the saved bits are kept.
  const double mass = world.bodies.mass[id.slot];
  const double spin = world.bodies.spin[id.slot];
  refresh_stats(world, id);
  update_mass(world, id);
  if (std::abs(world.bodies.mass[id.slot] - mass) <= mass * 1e-9) world.bodies.mass[id.slot] = mass;
  world.bodies.spin[id.slot] = world.ships[id.slot].def->fixed ? 0 : spin;
}

void put_away_missing_hull(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  ship.stats = *ship.def;
  detach_all_lines(world, id);
  if (id == world.player) {
    if (world.career) world.career->hangar.push_back(as_stored(world, id));
    const std::shared_ptr<const ShipDef>& loan = world.rules->start.ship;
    post_message(world,
                 tr("Your '{}' is in storage until its mod is back. You have a {} meanwhile.", verbatim(ship.def->id),
                    tr_data(loan->name)),
                 true);
    set_hull(world, id, loan, stock_mounts(*loan));
    ship.serial = ++world.last_serial;
  } else if (ship.owner_id == kNoOwner && !ship.is_in_fleet()) {
    remove_ship(world, id);
  } else if (!ship.dormant) {
    set_dormant(world, id, Dormant{world.system ? world.system->id : "", ship.is_in_fleet()});
  }
}

/// Definitions are found by their former ids as a save is read. This does the same for the ids that are kept as text.
void follow_renames(World& world) {
  const Catalog& catalog = *world.catalog;
  if (catalog.id_changes.empty()) return;
  const auto follow = [&](std::string_view kind, std::string& id) { id = std::string(catalog.current_id(kind, id)); };
  Career& career = *world.career;
  for (MissionRecord& record : career.journal.records) follow(MissionDef::kFolder, record.id);
  for (std::string& id : career.company.modules) follow(ModuleDef::kFolder, id);
  for (Skipper& skipper : career.company.skippers) follow(CharacterDef::kFolder, skipper.character);
  for (std::string& id : career.visited) follow(SystemDef::kFolder, id);
  std::ranges::sort(career.visited);
  for (const ShipId id : world.ship_slots) {
    if (std::optional<Dormant>& dormant = world.ships[id.slot].dormant) follow(SystemDef::kFolder, dormant->system);
  }
}

void reconcile_career(World& world) {
  const Career& career = *world.career;
  apply_changes(world);
  check_voyage(world);
  find_stages(world);
  note_loaded_missions(world);
  const bool landed = !career.port.empty();
  const bool adrift =
      world.system->missing || (landed && (port_of(world) == nullptr || port_of(world)->system != world.system));
  if (!adrift || !world.exists(world.player)) return;
  const PortEntry* home = starting_port(*world.catalog);
  if (home == nullptr) throw Fault("the pilot is in a place that no loaded mod defines");
  if (landed) take_off(world);
  carry_to(world, *home);
  post_message(world,
               tr("The place where you were needs a mod that is not loaded, so you are at {}.", tr_data(home->name())),
               true);
}

/// The game blanks a slot as it frees it, so a tick may pass over whole lists without asking which slots are in use.
/// `validate` checks only those in use, so whatever a file has in the others must not be believed.
void blank_vacant_slots(World& world) {
  for (const std::uint32_t slot : world.ship_slots.vacant) blank_ship_slot(world, slot);
  for (const std::uint32_t slot : world.tether_slots.vacant) {
    world.tethers[slot] = {};
    world.ropes[slot] = {};
  }
  for (const std::uint32_t slot : world.field_slots.vacant) world.scripted_fields[slot] = {};
}

}  // namespace

void reconcile(World& world, const Catalog& catalog) {
  grow_unsaved_columns(world.bodies);
  blank_vacant_slots(world);
  world.catalog = &catalog;
  world.rules = catalog.rules();
  if (world.career) follow_renames(world);
  add_factions(world, catalog.all<FactionDef>());
  for (std::uint32_t i = 0; i < world.shots.size(); ++i) {
    if (world.shots.projectiles[i].outfit->missing) world.shots.tracks.time_left[i] = 0;
  }
  remove_spent_shots(world.shots);
  if (world.course && world.course->def->missing) world.course.reset();
  if (world.skirmish && world.skirmish->waves_sent > world.skirmish->def->waves.size()) world.skirmish.reset();

  reseat_outfits(world);
  for (const ShipId id : world.ship_slots) {
    if (!world.ships[id.slot].def->missing) refresh_ship(world, id);
  }
  const Dormant here{world.system ? world.system->id : ""};
  for (const ShipId id : world.ship_slots) {
    if (world.ships[id.slot].def->missing) {
      put_away_missing_hull(world, id);
    } else if (world.ships[id.slot].dormant == here) {
      set_dormant(world, id, std::nullopt);
    }
  }
  if (world.career) reconcile_career(world);
  update_structures(world);
  // Refreshing the fields would wake every body, and the game would then differ from the one that was saved.
  world.force_fields = gather_force_fields(world);
  refresh_zones(world);
  world.events.clear();
}

}  // namespace towline
