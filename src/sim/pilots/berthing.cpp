#include "sim/pilots/berthing.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "content/defs/catalog.hpp"
#include "content/defs/rules_def.hpp"
#include "physics/rope/rigs.hpp"
#include "sim/combat/collisions.hpp"
#include "sim/economy/market.hpp"
#include "sim/flight/controls.hpp"
#include "sim/missions/goals.hpp"
#include "sim/missions/markers.hpp"
#include "sim/salvage/handling.hpp"
#include "sim/salvage/yard.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"
#include "sim/travel/landing.hpp"

namespace towline {
namespace {

/// A run in begins this many metres outside the berth, and further by the length of the load.
constexpr double kRunIn = 480;
/// A load that has passed through a berth still counts as berthed within this many metres, while the rest of its string
/// comes in.
constexpr double kBerthNeighbourhood = 1500;
/// A berth slows what it holds by a factor of e in this many seconds.
constexpr double kSettlingTime = 0.3;

/// A mission's load is taken only where the mission leads, so that a tow that is only passing is not stopped.
bool takes(const World& world, const PortEntry& port, ShipId load) {
  if (is_closed(world, port) || world.career->staging.no_landing) return false;
  const Ship& ship = world.ships[load.slot];
  const Mission* mission = find_mission(world, ship.owner_id);
  if (mission == nullptr) return ship.disabled && ship.title != Title::kClaimed;
  if (mission->state != MissionState::kActive) return false;
  const StageGoal goal = goal_of(world, *mission, mission->current());
  if (goal.kind == GoalKind::kTow) return goal.port != nullptr ? goal.port == &port : !goal.pos;
  return std::ranges::count(markers_for(world, *mission, goal), port.id(), &Marker::port) > 0;
}

bool has_arrived(const World& world, ShipId load) {
  const Handling* handling = find_handling(world, load);
  return handling != nullptr && handling->arrival;
}

std::optional<PortBerth> berth_near(const World& world, ShipId load) {
  std::optional<PortBerth> nearest;
  double least = kBerthNeighbourhood;
  for (const PortEntry* port : world.catalog->atlas.ports_in(*world.system)) {
    for (const Berth& berth : port->berths) {
      const double gap = distance(berth.pos, world.bodies.pos[load.slot]) - berth.radius;
      if (gap >= least) continue;
      least = gap;
      nearest = {port, berth};
    }
  }
  return nearest;
}

bool is_between_arms(const Berth& berth, Vec2 pos) {
  const Vec2 local = berth.local(pos);
  return std::abs(local.x) <= berth.radius / 3 && std::abs(local.y) <= berth.radius;
}

/// Has a berth take a load that is between its arms, if it can. It holds the rig once every load of it has come
/// through.
void offer_to_berth(World& world, Handling& handling, const PortBerth& near) {
  const ShipId load = handling.load;
  if (mover_of(world, load) != world.player || !takes(world, *near.port, load)) return;
  const Berth& berth = near.berth;
  const Vec2 pos = world.bodies.pos[load.slot];
  const Vec2 vel = unrotate(world.bodies.vel[load.slot], berth.axis());
  const std::vector<BodyIndex> rig = rig_around(world.ropes, load.slot).bodies;
  const auto is_through = [&](BodyIndex i) { return has_arrived(world, world.ship_slots.id_at(i)); };
  // The tail of a string whips, through no fault of the pilot's, so only its head is held to the limit.
  if (length(vel) > world.rules->berths.catch_speed && std::ranges::none_of(rig, is_through)) {
    if (!is_between_arms(berth, world.bodies.last_pos[load.slot]))
      world.events.emplace_back(BerthMissed{load, pos, length(vel)});
    return;
  }
  handling.in_berth = true;
  handling.arrival = {near.port->id(), length(vel), std::abs(berth.local(pos).y),
                      angle_of({std::abs(vel.x), std::abs(vel.y)}), berth.radius};
  world.events.emplace_back(LoadBerthed{load, pos, berth.radius});
  const auto is_waited_for = [&](BodyIndex i) {
    return find_handling(world, world.ship_slots.id_at(i)) != nullptr && !is_through(i);
  };
  if (std::ranges::any_of(rig, is_waited_for)) return;
  // A wreck that breaks up on an arm comes in as several loads, and the berth takes them all.
  for (Handling& other : world.career->handlings) {
    if (!other.arrival && world.alive(other.load) && mover_of(world, other.load) == world.player &&
        distance(world.bodies.pos[other.load.slot], berth.pos) < berth.radius + bound_of(world.bodies, other.load.slot))
      other.arrival = handling.arrival;
  }
  world.career->settling = {load, near.port->id(), world.time() + world.rules->berths.settle_time};
  apply_controls(world, world.player);
}

void settle(World& world) {
  const Settling settling = *world.career->settling;
  const PortEntry* port = world.catalog->atlas.find_port(settling.port);
  if (port == nullptr || port->system != world.system || !world.alive(settling.load) ||
      !takes(world, *port, settling.load)) {
    world.career->settling.reset();
    return apply_controls(world, world.player);
  }
  if (world.time() >= settling.until) return land(world, *port);
  Bodies& bodies = world.bodies;
  const double kept = exponential(-world.dt() / kSettlingTime);
  for (const BodyIndex i : rig_around(world.ropes, settling.load.slot).bodies) {
    bodies.vel.set(i, bodies.vel[i] * kept);
    if (bodies.free_spin[i] != 0) bodies.spin[i] *= kept;
  }
}

}  // namespace

std::optional<PortBerth> berth_for(const World& world, ShipId load) {
  std::optional<PortBerth> best;
  const Vec2 pos = world.bodies.pos[load.slot];
  for (const PortEntry* port : world.catalog->atlas.ports_in(*world.system)) {
    if (port->berths.empty() || !takes(world, *port, load)) continue;
    for (const Berth& berth : port->berths) {
      if (!best || distance(berth.pos, pos) < distance(best->berth.pos, pos)) best = {port, berth};
    }
  }
  return best;
}

ShipId load_to_berth(const World& world) {
  if (!world.career || !world.alive(world.player)) return {};
  const std::vector<ShipId> loads = loads_in_tow(world);
  const auto waiting = std::ranges::find_if(loads, [&](ShipId load) { return !has_arrived(world, load); });
  if (!loads.empty()) return waiting != loads.end() ? *waiting : ShipId{};
  for (const Handling& handling : world.career->handlings | std::views::reverse) {
    if (world.alive(handling.load) && !handling.arrival && mover_of(world, handling.load) == world.player)
      return handling.load;
  }
  return {};
}

Vec2 berth_approach(const World& world, const Berth& berth, ShipId load) {
  const double side = berth.local(world.bodies.pos[load.slot]).x < 0 ? -1 : 1;
  double length = 0;
  for (const BodyIndex i : rig_around(world.ropes, load.slot).bodies)
    length += i != world.player.slot && world.bodies.fixed[i] == 0 && !world.ships[i].is_crewed()
                  ? 2 * bound_of(world.bodies, i)
                  : 0;
  return berth.pos + berth.axis() * (side * (kRunIn + berth.radius + length));
}

void update_berthing(World& world) {
  if (!world.career || !world.alive(world.player)) return;
  if (world.career->settling) return settle(world);
  for (Handling& handling : world.career->handlings) {
    if (!world.alive(handling.load)) continue;
    const std::optional<PortBerth> near = berth_near(world, handling.load);
    if (!near) handling.arrival.reset();
    if (!near || !is_between_arms(near->berth, world.bodies.pos[handling.load.slot])) {
      handling.in_berth = false;
    } else if (!handling.in_berth && !world.career->voyage && !world.career->settling) {
      offer_to_berth(world, handling, *near);
    }
  }
}

}  // namespace towline
