#include "sim/state/world.hpp"

#include "content/defs/catalog.hpp"
#include "core/hash.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/flight/hits.hpp"
#include "sim/flight/power.hpp"
#include "sim/missions/triggers.hpp"
#include "sim/pilots/steering.hpp"
#include "sim/pilots/voyage.hpp"
#include "sim/travel/traffic.hpp"

namespace towline {

World::World() = default;
World::~World() = default;
World::World(const World& other) = default;
World::World(World&& other) noexcept = default;
World& World::operator=(const World& other) = default;
World& World::operator=(World&& other) noexcept = default;

World make_world(const Catalog& catalog, std::uint64_t seed, int tick_rate) {
  World world;
  world.rules = catalog.rules();
  world.tick_rate = tick_rate;
  world.random = {seed};
  world.catalog = &catalog;
  add_factions(world, catalog.all<FactionDef>());
  return world;
}

void advance(World& world) {
  advance(world, Workers::alone(), [](Phase /*phase*/) {});
}

void advance(World& world, Workers& workers, FunctionRef<void(Phase)> finished) {
  update_voyage(world);
  steer_ships(world, workers);
  update_power(world, workers);
  update_winches(world);
  finished(Phase::kSteering);

  world.stepper.advance(world.bodies, world.ropes, world.dt(), workers);
  finished(Phase::kFlight);

  damage_by_impacts(world, world.contacts.resolve(world.bodies, world.dt(), world.rules->contacts.bounce, workers));
  world.stepper.limit_lengths(world.bodies, world.ropes);
  world.radar_stale = true;
  finished(Phase::kContacts);

  index_hulls(world);
  index_lines(world);
  fly_harpoons(world);
  fire_weapons(world);
  finished(Phase::kWeapons);

  fly_shots(world, workers);
  finished(Phase::kShots);

  remove_parted_tethers(world);
  remove_destroyed(world);
  update_course(world);
  update_skirmish(world);
  update_traffic(world);
  if (world.career) count_flight_time(world);
  ++world.tick;
  finished(Phase::kUpkeep);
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
  world.shots = {};
  world.killer.reset();
  reset_standings(world);
  world.system.reset();
  world.player = {};
}

std::uint64_t digest(const World& world) { return hash_of(world); }

std::uint32_t quick_hash(const World& world) {
  // A sum, so that no ship waits for the one before it.
  std::uint64_t sum = world.random.state + world.shots.size() + (world.career ? hash_of(world.career->credits) : 0);
  for (const ShipId id : world.in_play()) {
    const Bodies& bodies = world.bodies;
    const BodyIndex i = id.slot;
    std::uint64_t bits = i;
    for (const double value : {bodies.pos.x[i], bodies.pos.y[i], bodies.vel.x[i], bodies.vel.y[i], bodies.heading[i],
                               world.ships[i].armour, world.ships[i].shield})
      bits = std::rotl(bits, 9) ^ std::bit_cast<std::uint64_t>(value);
    sum += scramble(bits);
  }
  return static_cast<std::uint32_t>(scramble(sum));
}

}  // namespace towline
