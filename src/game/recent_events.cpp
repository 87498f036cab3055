#include "game/recent_events.hpp"

#include <utility>

#include "sim/combat/damage.hpp"
#include "sim/state/world.hpp"
#include "sim/travel/jump.hpp"

namespace towline {
namespace {

// For as many seconds as the longest effect, and from as many metres as one can be seen.
constexpr double kMemory = 2;
constexpr double kReach = 8000;
constexpr std::size_t kMaxEvents = 4000;

}  // namespace

void RecentEvents::collect(World& world) {
  for (Event& event : world.events) {
    event.time = world.time();
    event.number = ++collected_;
    // What flashed in the last system is not to be seen in this one.
    if (event.is<SystemEntered>()) clear();
    if (!world.alive(world.player) || event.ship == world.player || event.is<ShipDestroyed>() ||
        distance(event.pos, world.bodies.pos[world.player.slot]) < kReach)
      events_.push_back(event);
  }
  world.events.clear();
  while (!all().empty() && (all().size() > kMaxEvents || all().front().time < world.time() - kMemory)) ++forgotten_;
  if (2 * forgotten_ > events_.size())
    events_.erase(events_.begin(), events_.begin() + static_cast<std::ptrdiff_t>(std::exchange(forgotten_, 0)));
}

}  // namespace towline
