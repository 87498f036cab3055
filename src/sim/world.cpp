#include "sim/world.hpp"

#include "core/hash.hpp"
#include "sim/damage.hpp"
#include "sim/hits.hpp"

namespace towline {

void advance(World& world) {
  work_winches(world);
  world.mover.advance(world.bodies, world.ropes, world.dt());
  damage_by_impacts(world, world.contacts.resolve(world.bodies, world.dt(), world.rules->contacts.bounce));
  world.mover.limit_lengths(world.bodies, world.ropes);
  remove_parted_tethers(world);

  if (!world.harpoons.empty()) {
    index_hulls(world);
    fly_harpoons(world);
  }
  remove_destroyed(world);
  follow_course(world);
  ++world.tick;
}

void clear(World& world) {
  for (const ShipId id : world.ship_slots) remove_ship(world, id);
  world.events.clear();
  world.course.reset();
  world.system.reset();
  world.player = {};
}

std::uint64_t digest(const World& world) { return hash_of(world); }

}  // namespace towline
