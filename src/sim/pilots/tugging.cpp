#include "sim/pilots/tugging.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "physics/collision/sweep.hpp"
#include "physics/rope/path.hpp"
#include "physics/rope/rope.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/hull.hpp"
#include "sim/pilots/hauling.hpp"
#include "sim/pilots/manoeuvres.hpp"
#include "sim/pilots/tow_trouble.hpp"
#include "sim/state/faction.hpp"
#include "sim/state/tether.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/contest.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

constexpr double kBitingSpeed = 40;  // m/s

/// A pilot who has not cut a rival's line by this many times the length of a tug of war gives up.
constexpr double kLongestFight = 3;

/// The longest span of a line is the easiest to hit, and no hull hides the middle of it.
Span longest_span(const Bodies& bodies, const Rope& rope) {
  Span longest;
  for (std::size_t k = 0; k <= rope.wraps.size(); ++k) {
    const Span span = span_of(anchor_pos(bodies, rope.a), rope.wraps, anchor_pos(bodies, rope.b), k);
    if (k == 0 || span.length > longest.length) longest = span;
  }
  return longest;
}

/// Somebody else's line on the load has to be shot through first.
SteeringGoal cut_line(const World& world, const FlightState& flight, const Rope& rope, double shot_speed) {
  const Span span = longest_span(world.bodies, rope);
  const auto from_middle = [&](const RopeNode& node) { return distance(node.pos, mix(span.from, span.to, 0.5)); };
  const RopeNode& middle =
      rope.wraps.empty() ? rope.nodes[rope.nodes.size() / 2] : *std::ranges::min_element(rope.nodes, {}, from_middle);
  const Vec2 across = left_of(span.along);
  const Vec2 offset = middle.pos - flight.pos;
  const Vec2 vel = middle.vel - flight.vel;
  const Vec2 station = offset + across * (dot(offset, across) > 0 ? -180 : 180);
  SteeringGoal steering{middle.vel + flight.approach(station, 0) - flight.vel};
  if (length(station) > 250) return steering;
  steering.face = offset + vel * intercept_time(offset, vel, shot_speed).value_or(0);
  pull_triggers(world.ships[flight.i], flight, offset, vel, (rope.wraps.empty() ? rope.length : span.length) / 6, false,
                steering.switches);
  steering.switches.secondary = false;
  return steering;
}

/// Ends a tug of war that has gone on too long: by shooting at an enemy's line, or else by letting go.
SteeringGoal settle_contest(World& world, const FlightState& flight, TetherId own, TetherId rival) {
  const Tether tether = world.tethers[own.slot];
  Ship& ship = world.ships[flight.i];
  const OutfitDef* weapon = main_weapon(ship);
  const bool enemy = attitude(world, flight.i, world.tethers[rival.slot].a.slot) == Attitude::kHostile;
  if (enemy && weapon != nullptr && tether.contested < kLongestFight * world.rules->towing.tug_of_war)
    return cut_line(world, flight, world.ropes[rival.slot], weapon->weapon.speed);
  let_go(world, tether.a);
  ship.pilotage.edit().yielded = tether.b;
  ship.order = {OrderKind::kHold};
  return hold(flight);
}

}  // namespace

SteeringGoal hook_steering(World& world, ShipId id, const FlightState& flight, const Order& order) {
  const Ship& ship = world.ships[flight.i];
  const OutfitDef* harpoon = first_outfit(ship, OutfitKind::kHarpoon);
  if (harpoon == nullptr) return hold(flight);

  // A line on anything else is a bite that went astray.
  if (!tethers_on(world, id).empty()) let_go(world, id);
  const Bodies& bodies = world.bodies;
  const BodyIndex load = order.target.slot;
  const Vec2 offset = bodies.pos[load] - flight.pos;
  SteeringGoal steering = close_on(world, flight, load, std::min(harpoon->harpoon.range / 3, 80.0));
  if (length(offset) - bodies.radius[load] < harpoon->harpoon.range * 0.7 &&
      distance(bodies.vel[load], flight.vel) < kBitingSpeed) {
    steering.face = offset;
    const bool in_arc = dot(unit(offset), flight.facing) > direction(to_radians(std::max(harpoon->harpoon.arc, 2.0))).x;
    if (in_arc && harpoon_refusal(world, id).empty() && is_in_sight(world, flight.pos, bodies.pos[load], load))
      fire_harpoon(world, id, order.target);
  }
  return steering;
}

SteeringGoal tow_steering(World& world, ShipId id, const FlightState& flight, const Order& order) {
  const Ship& ship = world.ships[flight.i];
  TetherId own;
  const Rope* rival = nullptr;
  for (const TetherId line : tethers_on(world, order.target)) {
    const Tether& tether = world.tethers[line.slot];
    if (tether.a == id) own = line;
    if (tether.a != id && tether.b == order.target && attitude(world, flight.i, tether.a.slot) == Attitude::kHostile)
      rival = &world.ropes[line.slot];
  }
  if (own) {
    const bool tired = world.tethers[own.slot].contested > world.rules->towing.tug_of_war;
    if (const TetherId other = tired ? rival_line(world, own) : TetherId{})
      return settle_contest(world, flight, own, other);
    return haul_steering(world, id, flight, world.ropes[own.slot], order.point);
  }
  // Every way to the load counts as longer than any way home with it, so that a bite is headway.
  constexpr double kBeforeTheBite = 1e7;  // m
  const double left = way_length(ship.pilotage->passage, flight.pos, world.bodies.pos[order.target.slot]);
  const bool hindered =
      ship.pilotage->passage && (ship.pilotage->passage->blocked || ship.pilotage->passage->detour || rival == nullptr);
  if (is_out_of_patience(world, flight.i, kBeforeTheBite + left, hindered && has_barriers_or_fields(world))) {
    abandon_load(world, id);
    return hold(flight);
  }
  if (const OutfitDef* weapon = main_weapon(ship); rival != nullptr && weapon != nullptr)
    return cut_line(world, flight, *rival, weapon->weapon.speed);
  return hook_steering(world, id, flight, order);
}

}  // namespace towline
