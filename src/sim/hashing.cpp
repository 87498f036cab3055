#include "sim/hashing.hpp"

#include <bit>

#include "core/hash.hpp"
#include "core/random.hpp"
#include "physics/body/bodies.hpp"
#include "sim/state/ship.hpp"
#include "sim/state/world.hpp"

namespace towline {

std::uint64_t digest(const World& world) { return hash_of(world); }

std::uint32_t quick_hash(const World& world) {
  // The ships' hashes are summed and not chained, so that the processor can work on several at once.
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
