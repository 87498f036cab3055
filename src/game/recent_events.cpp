#include "game/recent_events.hpp"

#include <cmath>
#include <utility>

#include "sim/combat/damage.hpp"
#include "sim/state/world.hpp"
#include "sim/travel/jump.hpp"
#include "snapshot/bends.hpp"

namespace towline {
namespace {

// For as many seconds as the longest effect, and from as many metres as one can be seen.
constexpr double kMemory = 2;
constexpr double kReach = 8000;
constexpr std::size_t kMaxEvents = 4000;

}  // namespace

void RecentEvents::find_catches(World& world) {
  constexpr double kQuietTime = 0.3;  // s
  const auto bit_of = [](const Wrap& wrap) {
    return std::uint64_t{1} << (scramble(wrap.body * 256ULL + wrap.corner) % 64);
  };
  bends_.resize(world.ropes.size());
  for (std::size_t i = 0; i < bends_.size(); ++i) {
    const Rope& rope = world.ropes[i];
    Bends now{0, bends_[i].caught_at};
    for (const Wrap& wrap : rope.wraps) {
      const bool is_new = (bends_[i].signature & bit_of(wrap)) == 0;
      if (is_new && rope.tension <= 0) continue;
      now.signature |= bit_of(wrap);
      if (!is_new || std::abs(world.time() - now.caught_at) < kQuietTime) continue;
      now.caught_at = world.time();
      const Vec2 from = world.bodies.pos[rope.a.body];
      const Vec2 beside = left_of(unit(wrap.pos - from)) * -wrap.side;
      world.events.emplace_back(LineCaught{wrap.pos + beside * wrap.radius, world.bodies.vel[wrap.body], beside});
    }
    bends_[i] = now;
  }
}

void RecentEvents::collect(World& world) {
  find_catches(world);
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
