#include "sim/world.hpp"

#include "content/catalog.hpp"
#include "core/hash.hpp"
#include "sim/cues.hpp"
#include "sim/damage.hpp"
#include "sim/hits.hpp"
#include "sim/power.hpp"
#include "sim/steering.hpp"
#include "sim/traffic.hpp"
#include "sim/voyage.hpp"
#include "sim/weapons.hpp"

namespace towline {

World make_world(const Catalog& catalog, std::uint64_t seed, int tick_rate) {
  World world{.rules = catalog.rules(), .tick_rate = tick_rate, .random = {seed}, .catalog = &catalog};
  found_factions(world, catalog.all<FactionDef>());
  return world;
}

void advance(World& world) {
  follow_voyage(world);
  steer_ships(world);
  run_power(world);
  work_winches(world);
  world.mover.advance(world.bodies, world.ropes, world.dt());
  damage_by_impacts(world, world.contacts.resolve(world.bodies, world.dt(), world.rules->contacts.bounce));
  world.mover.limit_lengths(world.bodies, world.ropes);
  world.radar_stale = true;

  index_hulls(world);
  index_lines(world);
  fly_harpoons(world);
  fire_weapons(world);
  fly_shots(world);

  remove_parted_tethers(world);
  remove_destroyed(world);
  follow_course(world);
  follow_skirmish(world);
  follow_traffic(world);
  if (world.career) count_flight(world);
  ++world.tick;
}

void clear(World& world) {
  for (const ShipId id : world.ship_slots) remove_ship(world, id);
  world.events.clear();
  world.course.reset();
  world.skirmish.reset();
  world.career.reset();
  world.catalog = &world.catalog->original();
  world.changed_catalog.reset();
  world.traffic_due.reset();
  world.shots.clear();
  world.killer.reset();
  reset_standings(world);
  world.system.reset();
  world.player = {};
}

std::uint64_t digest(const World& world) { return hash_of(world); }

}  // namespace towline
