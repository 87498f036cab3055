#include "sim/travel/journeys.hpp"

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "physics/rope/rigs.hpp"
#include "sim/flight/controls.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/rig.hpp"
#include "sim/travel/jump.hpp"

namespace towline {
namespace {

/// A ship has reached a port when it is this many metres from the port's edge.
constexpr double kPortStandOff = 250;
// Ships wait side by side, this many metres from the lane and from one another, in a row of at most this many.
constexpr double kFirstWaitingPlace = 500;
constexpr double kWaitingGap = 180;
constexpr std::uint32_t kWaitingPlaces = 8;

std::shared_ptr<const SystemDef> system_holding(const World& world, ShipId id) {
  const std::optional<Dormant>& dormant = world.ships[id.slot].dormant;
  return dormant ? world.catalog->find<SystemDef>(dormant->system) : world.system;
}

Route route_for(const World& world, ShipId id, const Destination& to) {
  const auto goal = world.catalog->find<SystemDef>(to.system);
  return goal ? world.catalog->atlas.route(*system_holding(world, id), *goal) : Route{};
}

void end_journey(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  ship.order = {OrderKind::kHold};
  world.events.emplace_back(ShipArrived{id, std::exchange(ship.pilotage.edit().journey, {})});
}

/// Returns the ship and its tow. If it is tied to anything that will not go, all its lines are dropped.
std::vector<ShipId> gather_tow(World& world, ShipId id) {
  std::vector<ShipId> party;
  for (const BodyIndex i : rig_around(world.ropes, id.slot).bodies) party.push_back(world.ship_slots.id_at(i));
  const auto stays = [&](ShipId other) {
    const Ship& ship = world.ships[other.slot];
    return other != id && (other == world.player || !ship.disabled || ship.def->fixed);
  };
  if (std::ranges::none_of(party, stays)) return party;
  detach_all_lines(world, id);
  return {id};
}

/// Returns the beacon by which a route that is not empty enters its last system.
Vec2 last_beacon(const World& world, const SystemDef& start, const Route& route) {
  return world.catalog->atlas.lane(*route.back(), route.size() > 1 ? *route[route.size() - 2] : start)->beacon;
}

/// Takes a ship from wherever it is to the end of its journey.
void jump_away(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  const auto start = system_holding(world, id);
  const Route route = route_for(world, id, ship.pilotage->journey);
  const PortEntry* port = world.catalog->atlas.find_port(ship.pilotage->journey.port);
  if (route.empty() && start->id != ship.pilotage->journey.system) {
    // A script has closed the lane since the ship set out.
    ship.order = {OrderKind::kHold};
    return;
  }
  if (world.alive(id)) {
    if (ship.owner_id == kNoOwner) return apply(world, Depart{id});
    const Bodies& bodies = world.bodies;
    world.events.emplace_back(
        ShipJumped{id, bodies.pos[id.slot], direction(bodies.heading[id.slot]), bodies.radius[id.slot]});
  }
  const bool is_seen = ship.pilotage->journey.system == world.system->id;
  for (const ShipId member : gather_tow(world, id)) {
    if (world.ships[member.slot].owner_id == kNoOwner) world.ships[member.slot].owner_id = ship.owner_id;
    world.ships[member.slot].traffic = -1;
    world.bodies.arriving[member.slot] = 0;
    set_dormant(world, member, is_seen ? std::nullopt : std::optional(Dormant{ship.pilotage->journey.system}));
  }
  ship.controls = {};
  ship.pilotage.edit().passage.reset();
  apply_controls(world, id);
  const double aside = kFirstWaitingPlace + kWaitingGap * (id.slot % kWaitingPlaces);
  if (port != nullptr && !is_seen) {
    move_rig(world, id, port->landmark->pos + direction(id.slot) * (port->landmark->radius + kPortStandOff), {});
    return end_journey(world, id);
  }
  const Vec2 beacon = route.empty() ? Vec2{} : last_beacon(world, *start, route);
  const Vec2 stop = beacon + left_of(unit(beacon)) * aside;
  is_seen ? arrive(world, id, open_stop_near(world, id, stop, -unit(beacon)), -unit(beacon))
          : move_rig(world, id, stop, {});
  port != nullptr ? static_cast<void>(ship.order.point = port->landmark->pos) : end_journey(world, id);
}

}  // namespace

void update_journey(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  const double left = distance(world.bodies.pos[id.slot], ship.order.point) - world.bodies.radius[id.slot];
  if (ship.pilotage->journey.system != world.system->id) {
    if (left < world.rules->travel.beacon_range / 2) jump_away(world, id);
    return;
  }
  const PortEntry* port = world.catalog->atlas.find_port(ship.pilotage->journey.port);
  if (port == nullptr || left < port->landmark->radius + kPortStandOff) end_journey(world, id);
}

void finish_journeys(World& world) {
  for (const ShipId id : world.in_play()) {
    const Ship& ship = world.ships[id.slot];
    if (ship.order.kind == OrderKind::kTravel && !ship.disabled && ship.pilotage->journey.system != world.system->id)
      jump_away(world, id);
  }
}

Refusal check(const World& world, const BeginJourney& command) {
  const Ship& ship = world.ships[command.ship.slot];
  if (command.ship == world.player || ship.is_in_fleet()) return tr("the player and hired escorts travel by autopilot");
  if (ship.disabled) return tr("the ship is disabled");
  const auto goal = world.catalog->find<SystemDef>(command.to.system);
  const PortEntry* port = world.catalog->atlas.find_port(command.to.port);
  const auto here = system_holding(world, command.ship);
  if (!goal || !here || !world.system || (!command.to.port.empty() && (port == nullptr || port->system != goal)))
    return tr("there is no such place");
  if (here->id == goal->id) return port != nullptr ? Refusal() : tr("it is already there");
  return route_for(world, command.ship, command.to).empty() ? tr("no lane leads to {}", tr_data(goal->name))
                                                            : Refusal();
}

void apply(World& world, const BeginJourney& command) {
  Ship& ship = world.ships[command.ship.slot];
  const auto here = system_holding(world, command.ship);
  const Route route = route_for(world, command.ship, command.to);
  ship.pilotage.edit().journey = command.to;
  ship.leader = {};
  ship.order = {.kind = OrderKind::kTravel,
                .point = route.empty() ? world.catalog->port(command.to.port).landmark->pos
                                       : world.catalog->atlas.lane(*here, *route.front())->beacon};
  if (here->id != world.system->id) jump_away(world, command.ship);
}

}  // namespace towline
