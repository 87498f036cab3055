#include "sim/pilots/voyage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "physics/rope/rigs.hpp"
#include "sim/combat/targeting.hpp"
#include "sim/economy/market.hpp"
#include "sim/flight/controls.hpp"
#include "sim/missions/offers.hpp"
#include "sim/navigation/chart.hpp"
#include "sim/pilots/autopilot.hpp"
#include "sim/pilots/autopilot_trouble.hpp"
#include "sim/pilots/heading.hpp"
#include "sim/pilots/traffic_control.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/rig.hpp"
#include "sim/travel/jump.hpp"
#include "sim/travel/landing.hpp"

namespace towline {
namespace {

/// The autopilot aims to land at this share of the speed that is allowed.
constexpr double kLandingShare = 0.7;
constexpr double kMinLandingReach = 150;  // m

/// The autopilot stops at once when a stranger has dragged it back this many times as far as it hoped to advance.
constexpr double kDraggedFactor = 4;

Refusal fuel_refusal(const World& world) {
  const double tank = world.ships[world.player.slot].stats.fuel;
  if (jump_fuel(world) <= tank) return {};
  const Text needed = number_text(std::ceil(jump_fuel(world)));
  return tow_mass(world) > 0
             ? tr("a jump with this tow takes {} fuel, and the tank holds {}", needed, number_text(tank))
             : tr("a jump takes {} fuel, and the tank holds {}", needed, number_text(tank));
}

/// How near the group's centre of mass must be to a port's, to land.
double landing_reach(const PortEntry& entry, const TowGroup& group) {
  return std::max(entry.landmark->radius, kMinLandingReach) + group.load_radius + group.line / 2;
}

/// Why a mission forbids the next leg of a voyage. With no autopilot, the player must fly to the beacon or the port,
/// and may then jump or land as usual.
Refusal staging_refusal(const World& world, const Destination& to, const Route& route) {
  constexpr double kNearPort = 2;
  const Staging& staging = world.career->staging;
  const auto because = [&](const Text& usual) { return staging.reason.empty() ? usual : staging.reason; };
  const PortEntry* port = route.empty() ? world.catalog->atlas.find_port(to.port) : nullptr;
  if (staging.controls_locked) return tr("the controls are locked");
  if (staging.no_jumping && !route.empty()) return because(tr("you cannot jump now"));
  if (staging.no_landing && port != nullptr) return because(tr("you cannot land now"));
  if (!staging.no_autopilot) return {};
  const TowGroup group(world, world.player);
  if (port != nullptr && distance(group.pos, port->landmark->pos) > kNearPort * landing_reach(*port, group))
    return because(tr("there is no autopilot now, so fly to the port by hand"));
  if (route.empty() || (world.career->voyage && world.career->voyage->charge > 0)) return {};
  const Vec2 beacon = world.catalog->atlas.lane(*world.system, *route.front())->beacon;
  return distance(group.pos, beacon) < world.rules->travel.beacon_range
             ? Refusal()
             : because(tr("there is no autopilot now, so fly to the beacon by hand"));
}

Refusal closed_refusal(const World& world, const PortEntry* entry) {
  if (entry == nullptr || !is_closed(world, *entry)) return {};
  return tr("{} is closed to enemies of the {}", tr_data(entry->name()), tr_data(entry->port().faction->name));
}

Refusal hard_place_refusal(const World& world, const TowGroup& group) {
  const HardPlace* place = hard_place_around(world, group);
  return place != nullptr ? tr("towing in {} must be done by hand", place->name) : Refusal();
}

Refusal spot_refusal(const World& world, const Spot& spot) {
  const Staging& staging = world.career->staging;
  if (staging.no_autopilot) return staging.reason.empty() ? tr("there is no autopilot now") : staging.reason;
  if (spot.ship == world.player) return tr("you are already there");
  return spot.ship && !world.visible(spot.ship) ? tr("what it was making for is gone") : Refusal();
}

Text reason_to_stop(World& world, Voyage& voyage, const TowGroup& group) {
  if (Refusal refusal = autopilot_refusal(world.ships[world.player.slot]); !refusal.empty()) return refusal;
  if (Refusal refusal = staging_refusal(world, voyage.to, voyage.route); !refusal.empty()) return refusal;
  if (group.bodies < std::exchange(voyage.bodies, group.bodies)) return tr("the tow is loose");
  if (Text trouble = weight_trouble(world, group); !trouble.empty()) return trouble;
  if (Refusal refusal = voyage.spot ? spot_refusal(world, *voyage.spot) : Refusal(); !refusal.empty()) return refusal;
  if (Refusal refusal = hard_place_refusal(world, group); !refusal.empty()) return refusal;
  Text snag = snag_trouble(world, group);
  // A line that chatters on a corner is snagged as surely as one that lies on it, so the time wears off slowly.
  voyage.snagged = std::max(voyage.snagged + (snag.empty() ? -world.dt() / 2 : world.dt()), 0.0);
  if (!snag.empty() && voyage.snagged > world.rules->towing.snag_time) return snag;
  const ShipId danger = find_danger(world);
  voyage.ignore_danger = voyage.ignore_danger && danger;
  if (danger && !voyage.ignore_danger) {
    world.ships[world.player.slot].target = danger;
    return tr("danger from a hostile {}", world.ships[danger.slot].name());
  }
  return voyage.route.empty() ? closed_refusal(world, world.catalog->atlas.find_port(voyage.to.port))
                              : fuel_refusal(world);
}

/// A ship under power that is tied to the player's, and is not there at the player's bidding.
ShipId stranger_in_rig(const World& world) {
  for (const BodyIndex i : rig_around(world.ropes, world.player.slot).bodies) {
    const Ship& ship = world.ships[i];
    if (i != world.player.slot && !ship.disabled && ship.leader != world.player) return world.ship_slots.id_at(i);
  }
  return {};
}

/// Steers for the end of a leg, and stops the voyage if that has come no nearer for a while.
///
/// The time counts only while there is no headway, so a ship that was knocked back may make up the ground. It starts
/// again only at a new best, so a ship that is pulled to and fro does not go on for ever.
void steer_leg(World& world, const TowGroup& group, const AutopilotGoal& goal) {
  if (const Text trouble = goal_trouble(world, group, goal); !trouble.empty()) return stop_voyage(world, trouble);
  const TowingRules& rules = world.rules->towing;
  const ShipId stranger = stranger_in_rig(world);
  const double patience = stranger ? rules.contested_stall_time : rules.stall_time;
  const double pace = stranger ? rules.contested_stall_speed : rules.stall_speed;
  const double left = distance_to_go(world, group, goal);
  std::optional<Progress>& progress = world.career->voyage->progress;
  if (!progress || left < progress->best - pace * patience) progress = {left, left};
  if (std::exchange(progress->last, left) - left < pace * world.dt()) progress->stalled += world.dt();

  const bool dragged = stranger && left > progress->best + kDraggedFactor * pace * patience;
  if (progress->stalled <= patience && !dragged) return steer_toward(world, group, goal);
  if (stranger) return stop_voyage(world, tr("the {} is pulling against you", world.ships[stranger.slot].name()));
  stop_voyage(world, stall_trouble(world, group));
}

/// Steers for a goal, or hands over on reaching the edge of the hard place that the goal is in.
void fly_leg(World& world, const TowGroup& group, const LegGoal& leg) {
  if (!leg.edge_of.empty() && has_reached(group, leg.goal))
    return stop_voyage(world, tr("this is the edge of {}, so go on by hand", leg.edge_of));
  steer_leg(world, group, leg.goal);
}

void fly_leg(World& world, const TowGroup& group, const AutopilotGoal& goal) {
  fly_leg(world, group, kept_to_open_water(world, group, goal));
}

void make_for_spot(World& world, const Spot& spot, const TowGroup& group) {
  const LegGoal leg = goal_for(world, group, spot);
  if (!leg.edge_of.empty() || !has_reached(group, leg.goal)) return fly_leg(world, group, leg);
  std::optional<Spot>& mark = world.career->mark;
  if (mark && !spot.ship && mark->pos == spot.pos) mark.reset();
  post_status(world, tr("Arrived: {}.", spot.name));
  end_voyage(world);
  Ship& ship = world.ships[world.player.slot];
  if (spot.ship) ship.target = spot.ship;
  if (ship.assist == Assist::kMatch) world.matched = spot.ship;
}

void make_for_beacon(World& world, Voyage& voyage, const TowGroup& group) {
  const TravelRules& rules = world.rules->travel;
  const Lane& lane = *world.catalog->atlas.lane(*world.system, *voyage.route.front());
  Ship& ship = world.ships[world.player.slot];
  const double needed = jump_fuel(world);
  const bool at_beacon = voyage.charge > 0 || distance(group.pos, lane.beacon) < rules.beacon_range;
  voyage.fuelling = at_beacon && ship.fuel < needed;
  if (at_beacon) voyage.progress.reset();

  const AutopilotGoal fuel_stop{lane.beacon, rules.beacon_range / 2, 0};
  if (!at_beacon) {
    fly_leg(world, group,
            ship.fuel < needed ? fuel_stop : AutopilotGoal{lane.beacon, 0, HUGE_VAL, rules.beacon_range / 2});
  } else if (ship.fuel < needed) {
    ship.fuel = std::min(ship.fuel + rules.beacon_feed * world.dt(), needed);
    steer_toward(world, group, fuel_stop);
  } else if (voyage.charge < rules.jump_time) {
    voyage.charge += world.dt();
    // The ship holds its course while the drive charges, because a turn now would leave the tow swinging.
    const Vec2 ahead = length(group.vel) > rules.landing_speed ? group.vel : lane.beacon;
    steer_toward(world, group, {group.pos + unit(ahead) * rules.beacon_range, 0, HUGE_VAL});
  } else {
    voyage.charge = 0;
    voyage.route.erase(voyage.route.begin());
    jump(world, lane);
    // What was known of the last system's barriers is no use in this one.
    make_chart(world, world.chart);
    world.ships[world.player.slot].pilotage.edit().passage.reset();
    voyage.bodies = TowGroup(world, world.player).bodies;
  }
}

void make_for_berth(World& world, const Spot& way_in, const TowGroup& group) {
  const LegGoal leg = goal_for(world, group, way_in);
  if (!leg.edge_of.empty() || !has_reached(group, leg.goal)) return fly_leg(world, group, leg);
  stop_voyage(world, tr("berth the load by hand for the bonuses, or land it for the base rate"));
}

void make_for_port(World& world, const PortEntry& entry, const TowGroup& group) {
  if (const std::optional<Spot> way_in =
          world.career->voyage->stop_at_berth ? paying_berth(world, entry) : std::nullopt)
    return make_for_berth(world, *way_in, group);
  const double speed = world.rules->travel.landing_speed;
  const double reach = landing_reach(entry, group);
  if (distance(group.pos, entry.landmark->pos) <= reach && length(group.vel) <= speed) {
    land(world, entry);
  } else {
    fly_leg(world, group, AutopilotGoal{entry.landmark->pos, reach * kLandingShare, speed * kLandingShare});
  }
}

Refusal voyage_refusal(const World& world, const Destination& to) {
  const Catalog& catalog = *world.catalog;
  const auto system = catalog.find<SystemDef>(to.system);
  const PortEntry* port = catalog.atlas.find_port(to.port);
  if (!system || (!to.port.empty() && (port == nullptr || port->system != system))) return tr("there is no such place");
  const bool jumps = system != world.system;
  if (!jumps && (port == nullptr || port == port_of(world))) return tr("you are already there");
  const Route route = catalog.atlas.route(*world.system, *system);
  if (jumps && route.empty()) return tr("no lane leads to {}", tr_data(system->name));
  if (Refusal refusal = staging_refusal(world, to, route); !refusal.empty()) return refusal;
  if (Refusal refusal = autopilot_refusal(world.ships[world.player.slot]); !refusal.empty()) return refusal;
  if (Refusal refusal = closed_refusal(world, port); !refusal.empty()) return refusal;
  if (Refusal refusal = hard_place_refusal(world, TowGroup(world, world.player)); !refusal.empty()) return refusal;
  return jumps ? fuel_refusal(world) : Refusal();
}

/// Engages the autopilot, taking off first if need be.
void begin_voyage(World& world, const Destination& to) {
  Route route = world.catalog->atlas.route(*world.system, *world.catalog->get<SystemDef>(to.system));
  if (!world.career->port.empty()) take_off(world);
  world.career->voyage = {.to = to, .route = std::move(route), .ignore_danger = static_cast<bool>(find_danger(world))};
  world.ships[world.player.slot].autopilot = true;
  world.ships[world.player.slot].order = {};
  world.ships[world.player.slot].pilotage.edit().passage.reset();
}

}  // namespace

void update_voyage(World& world) {
  if (!world.career) return;
  separate_traffic(world);
  if (!world.career->voyage) return;
  if (!world.alive(world.player)) return end_voyage(world);
  if (world.bodies.arriving[world.player.slot] != 0) return;

  Career& career = *world.career;
  Voyage& voyage = *career.voyage;
  const TowGroup group(world, world.player);
  if (const Text reason = reason_to_stop(world, voyage, group); !reason.empty()) {
    stop_voyage(world, reason);
  } else if (voyage.spot) {
    make_for_spot(world, Spot(*voyage.spot), group);
  } else if (!voyage.route.empty()) {
    make_for_beacon(world, voyage, group);
  } else if (const PortEntry* entry = world.catalog->atlas.find_port(voyage.to.port)) {
    make_for_port(world, *entry, group);
  } else {
    if (career.destination == voyage.to) career.destination.reset();
    end_voyage(world);
  }
}

const PortEntry* port_to_land_at(const World& world) {
  std::vector<const PortEntry*> ports;
  for (const Landmark* landmark : world.system->landmarks()) {
    if (landmark->port) ports.push_back(world.catalog->atlas.find_port(landmark->id));
  }
  if (ports.empty()) return nullptr;
  const Career& career = *world.career;
  const auto find = [&](const Destination& place) { return std::ranges::find(ports, place.port, &PortEntry::id); };
  if (career.voyage && find(career.voyage->to) != ports.end()) {
    const auto next = find(career.voyage->to) + 1;
    return next != ports.end() ? *next : ports.front();
  }
  if (const std::optional<Destination> to = heading_of(world); to && find(*to) != ports.end()) return *find(*to);
  return std::ranges::min(ports, {}, [&](const PortEntry* entry) {
    return std::pair(is_closed(world, *entry), distance(entry->landmark->pos, world.bodies.pos[world.player.slot]));
  });
}

double time_scale(const World& world) {
  if (!world.career || !world.career->voyage || world.career->voyage->ignore_danger || !world.alive(world.player))
    return 1;
  if (const Mission* hail = waiting_hail(world);
      hail != nullptr && world.time() < hail->since + world.rules->travel.hail_pause)
    return 1;
  if (std::ranges::count(world.speech, ShipId{}, &Utterance::ship) > 0) return 1;
  const TravelRules& rules = world.rules->travel;
  if (world.bodies.arriving[world.player.slot] != 0) return std::min(rules.compression, rules.arrival_compression);
  return world.career->voyage->fuelling ? rules.fuelling_compression : rules.compression;
}

void apply(World& world, const ChooseDestination& command) { world.career->destination = command.to; }

Refusal check(const World& world, const Travel& command) {
  const std::optional<Destination> to = command.to ? command.to : heading_of(world);
  return to ? voyage_refusal(world, *to) : tr("choose where to go on the map");
}

void apply(World& world, const Travel& command) {
  begin_voyage(world, command.to ? *command.to : *heading_of(world));
  world.career->voyage->stop_at_berth = command.stop_at_berth;
  if (command.to) world.career->destination = command.to;
}

Refusal check(const World& world, const Land& /*command*/) {
  const PortEntry* port = port_to_land_at(world);
  return port != nullptr ? voyage_refusal(world, {world.system->id, port->id()})
                         : tr("there is no port in this system");
}

void apply(World& world, const Land& /*command*/) {
  begin_voyage(world, {world.system->id, port_to_land_at(world)->id()});
}

Refusal check(const World& world, const Approach& command) {
  const std::optional<Spot> spot = command.spot ? command.spot : spot_in_mind(world);
  if (!spot) return tr("choose a target, or mark a place on the map of this system");
  if (world.career->staging.controls_locked) return tr("the controls are locked");
  if (Refusal refusal = spot_refusal(world, *spot); !refusal.empty()) return refusal;
  const Refusal refusal = autopilot_refusal(world.ships[world.player.slot]);
  return refusal.empty() ? hard_place_refusal(world, TowGroup(world, world.player)) : refusal;
}

void apply(World& world, const Approach& command) {
  const Spot spot = command.spot ? *command.spot : *spot_in_mind(world);
  begin_voyage(world, {world.system->id});
  world.career->voyage->spot = spot;
}

}  // namespace towline
