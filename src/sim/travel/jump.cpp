#include "sim/travel/jump.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <utility>
#include "content/defs/catalog.hpp"
#include "core/assert.hpp"
#include "physics/rope/rigs.hpp"
#include "sim/fleet/crew.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/flight/controls.hpp"
#include "sim/memory/adrift.hpp"
#include "sim/navigation/placing.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/career.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/terrain.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/rig.hpp"
#include "sim/towing/tethers.hpp"
#include "sim/travel/journeys.hpp"
#include "sim/travel/traffic.hpp"

namespace towline {
namespace {

/// After the stabilizers have done their work, an arriving ship has this many seconds of cruising left to go.
constexpr double kArrivalRun = 3;

void leave_behind(World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  if (ship.is_crewed()) {
    post_message(world, tr("{} is taking the tug back to your last port.", ship.name()), true);
    return lay_up_tug(world, id);
  }
  if (ship.is_hired()) post_message(world, tr("Your {} was left behind.", ship.name()), true);
  if (ship.owner_id == kNoOwner) remove_ship(world, id);
}

bool is_open(const Atlas& atlas, const SystemDef& from, const Route& route) {
  const SystemDef* here = &from;
  for (const auto& next : route) {
    if (atlas.lane(*here, *next) == nullptr) return false;
    here = next.get();
  }
  return true;
}

}  // namespace

void arrive(World& world, ShipId ship, Vec2 stop, Vec2 ahead) {
  Bodies& bodies = world.bodies;
  const BodyIndex i = ship.slot;
  const double speed = world.rules->jump_speed;
  const double run_in = speed / bodies.stabilization[i] + bodies.vmax[i] * kArrivalRun;
  move_rig(world, ship, stop - ahead * run_in, ahead * speed);
  bodies.heading[i] = bodies.last_heading[i] = angle_of(ahead);
  bodies.arriving[i] = 1;
}

Vec2 open_stop_near(const World& world, ShipId ship, Vec2 stop, Vec2 ahead, double spread) {
  const Bodies& bodies = world.bodies;
  for (const BodyIndex i : rig_around(world.ropes, ship.slot).bodies) {
    if (i != ship.slot) spread = std::max(spread, distance(bodies.pos[i], bodies.pos[ship.slot]) + bound_of(bodies, i));
  }
  // The ship becomes solid before its run begins, when the stabilizers have brought it down to its top speed.
  const double run_in = 2 * bodies.vmax[ship.slot] * kArrivalRun;
  return open_arrival_near(world, ship.slot, stop, ahead, run_in, spread);
}

double jump_fuel(const World& world) {
  return world.rules->travel.jump_fuel + world.rules->travel.tow_fuel * tow_mass(world);
}

std::vector<ShipId> gather_party(World& world, ShipId thrown) {
  std::vector<ShipId> party = followers(world);
  party.insert(party.begin(), world.player);
  const auto in_party = [&](ShipId id) { return std::ranges::count(party, id) > 0; };
  if (world.alive(thrown) && !in_party(thrown)) party.push_back(thrown);
  for (std::size_t next = 0; next < party.size(); ++next) {
    for (const TetherId id : tethers_on(world, party[next])) {
      const Tether& tether = world.tethers[id.slot];
      const ShipId other = tether.a == party[next] ? tether.b : tether.a;
      if (world.bodies.fixed[other.slot] != 0) continue;
      if (!in_party(other) && (other == tether.b || world.ships[other.slot].disabled)) party.push_back(other);
    }
  }
  for (const TetherId id : world.tether_slots) {
    if (in_party(world.tethers[id.slot].a) != in_party(world.tethers[id.slot].b)) remove_tether(world, id);
  }
  return party;
}

void change_system(World& world, const std::shared_ptr<const SystemDef>& system, const std::vector<ShipId>& party) {
  if (world.system) {
    finish_journeys(world);
    store_system(world, party);
  }
  const auto stays = [&](ShipId id) { return std::ranges::count(party, id) == 0; };
  for (const ShipId id : world.in_play()) {
    world.ships[id.slot].traffic = -1;
    if (stays(id)) leave_behind(world, id);
  }
  for (const ShipId id : world.in_play()) {
    if (stays(id)) set_dormant(world, id, Dormant{world.system->id});
  }
  leave_terrain(world);
  world.career->mark.reset();
  world.career->settling.reset();
  world.shots = {};
  if (world.system) world.events.emplace_back(SystemLeft{world.player, world.system->id});
  world.system = system;
  for (const ShipId id : world.ship_slots) {
    const Ship& ship = world.ships[id.slot];
    if (ship.dormant == Dormant{system->id} && !ship.def->missing) set_dormant(world, id, std::nullopt);
  }
  insert_sorted(world.career->visited, system->id);
  populate(world);
  world.events.emplace_back(SystemEntered{world.player, system->id});
}

void jump(World& world, const Lane& lane) {
  TOWLINE_ASSERT(world.career && world.alive(world.player));
  const std::shared_ptr<const SystemDef> from = world.system;
  world.ships[world.player.slot].fuel = std::max(world.ships[world.player.slot].fuel - jump_fuel(world), 0.0);
  pay_escorts(world);
  const std::vector<ShipId> led = followers(world);
  const std::vector<ShipId> party = gather_party(world);
  world.events.emplace_back(ShipJumped{world.player, world.bodies.pos[world.player.slot]});
  change_system(world, lane.to, party);

  const Vec2 beacon = world.catalog->atlas.lane(*lane.to, *from)->beacon;
  const Vec2 ahead = -unit(beacon);
  double spread = 0;
  int rank = 0;
  for (const ShipId id : led)
    spread = std::max(spread, length(station_for(world, id, ++rank)) + bound_of(world.bodies, id.slot));
  const Vec2 stop = open_stop_near(world, world.player, beacon, ahead, spread);
  rank = 0;
  for (const ShipId id : led) arrive(world, id, stop + rotate(station_for(world, id, ++rank), ahead), ahead);
  // The player arrives last, so that a follower on the player's line comes in with the player.
  arrive(world, world.player, stop, ahead);
  for (const ShipId id : party) {
    recall_harpoons(world, id);
    Ship& ship = world.ships[id.slot];
    ship.controls = {};
    ship.order = {};
    if (ship.duty == Duty::kHold && tethers_on(world, id).empty()) ship.duty = Duty::kGuard;
    apply_controls(world, id);
  }
}

void check_voyage(World& world) {
  if (!world.career->voyage) return;
  Voyage& voyage = *world.career->voyage;
  const Atlas& atlas = world.catalog->atlas;
  const auto goal = world.catalog->find<SystemDef>(voyage.to.system);
  const PortEntry* entry = atlas.find_port(voyage.to.port);
  if (!goal || (!voyage.to.port.empty() && (entry == nullptr || entry->system->id != goal->id)))
    return stop_voyage(world, tr("the place that it was making for is gone"));
  if (is_open(atlas, *world.system, voyage.route)) return;

  Route route = atlas.route(*world.system, *goal);
  if (route.empty()) return stop_voyage(world, tr("no lane leads to {}", tr_data(goal->name)));
  if (route.front()->id != voyage.route.front()->id) {
    voyage.charge = 0;
    voyage.progress.reset();
  }
  voyage.route = std::move(route);
  post_message(world,
               trn("A lane has closed. The autopilot is taking another way to {}, of {} jump.",
                   "A lane has closed. The autopilot is taking another way to {}, of {} jumps.",
                   static_cast<int>(voyage.route.size()), tr_data(goal->name), voyage.route.size()),
               true);
}

Refusal check(const World& world, const Depart& command) {
  if (command.ship == world.player) return tr("the player jumps by autopilot");
  return world.ships[command.ship.slot].disabled ? tr("the ship is disabled") : Refusal();
}

void apply(World& world, const Depart& command) {
  const Bodies& bodies = world.bodies;
  const BodyIndex i = command.ship.slot;
  world.events.emplace_back(ShipJumped{command.ship, bodies.pos[i], direction(bodies.heading[i]), bodies.radius[i]});
  remove_ship(world, command.ship);
}

}  // namespace towline
