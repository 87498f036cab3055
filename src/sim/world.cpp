#include "sim/world.hpp"

#include "core/hash.hpp"
#include "physics/flight.hpp"

namespace towline {

void advance(World& world) {
  begin_tick(world.bodies);
  for (BodyIndex i = 0; i < world.bodies.size(); ++i) {
    if (world.bodies.present[i] != 0) fly(world.bodies, i, world.dt());
  }
  ++world.tick;
}

std::uint64_t digest(const World& world) { return hash_of(world); }

}  // namespace towline
