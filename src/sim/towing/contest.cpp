#include "sim/towing/contest.hpp"

#include <algorithm>

#include "physics/rope/path.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A line that bounces under load is shorter than its length for part of the time, so this share counts as taut.
constexpr double kNearlyTaut = 0.9;

bool is_tugs_line(const World& world, const Tether& tether) {
  return world.alive(tether.a) && !world.ships[tether.a.slot].disabled;
}

/// The unit vector in which a line pulls its load, or zero if the line is slack.
Vec2 pull_on_load(const World& world, TetherId line) {
  const Rope& rope = world.ropes[line.slot];
  if (path_length(world.bodies, rope) <= rope.length * kNearlyTaut) return {};
  // The line pulls along the span that leaves the load, which comes before any turns that are wound on it.
  std::size_t k = rope.wraps.size();
  while (k > 0 && rope.wraps[k - 1].body == rope.b.body) --k;
  return -span_of(anchor_pos(world.bodies, rope.a), rope.wraps, anchor_pos(world.bodies, rope.b), k).along;
}

}  // namespace

bool pull_against(const World& world, TetherId one, TetherId other) {
  return dot(pull_on_load(world, one), pull_on_load(world, other)) < 0;
}

TetherId rival_line(const World& world, TetherId line) {
  const Tether& own = world.tethers[line.slot];
  TetherId found;
  for (const TetherId id : world.tether_slots) {
    const Tether& other = world.tethers[id.slot];
    if (other.b != own.b || other.a == own.a || !is_tugs_line(world, other)) continue;
    // A skipper who brakes is only doing as the player asked.
    if (own.a == world.player && world.ships[other.a.slot].is_crewed()) continue;
    if (pull_against(world, line, id)) return id;
    found = id;
  }
  return found;
}

void update_contests(World& world) {
  for (const TetherId id : world.tether_slots) {
    Tether& tether = world.tethers[id.slot];
    // Only a pilot who is towing acts on the time, and the search is too dear to make for every line of a net.
    const bool towing = is_tugs_line(world, tether) && world.ships[tether.a.slot].order.kind == OrderKind::kTow;
    const TetherId rival = towing ? rival_line(world, id) : TetherId{};
    // A pilot who has turned to fight stops pulling, but the contest goes on.
    const bool goes_on = rival && (tether.contested > world.rules->towing.tug_of_war || pull_against(world, id, rival));
    tether.contested = goes_on ? tether.contested + world.dt()
                       : rival ? std::max(tether.contested - world.dt() / 4, 0.0)
                               : 0;
  }
}

bool has_yielded(const World& world, ShipId ship, ShipId load) {
  return world.ships[ship.slot].pilotage->yielded == load &&
         std::ranges::any_of(world.tethers, [&](const Tether& tether) {
           return tether.b == load && tether.a != ship && is_tugs_line(world, tether);
         });
}

}  // namespace towline
