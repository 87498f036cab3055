#include "sim/pilots/voyage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"
#include "sim/combat/weapons.hpp"
#include "sim/flight/radar.hpp"
#include "sim/missions/offers.hpp"
#include "sim/pilots/autopilot.hpp"
#include "sim/state/world.hpp"
#include "sim/travel/jump.hpp"
#include "sim/travel/landing.hpp"
#include "snapshot/guidance.hpp"

namespace towline {
namespace {

/// The autopilot aims to land at this share of the speed that is allowed.
constexpr double kLandingShare = 0.7;
constexpr double kMinLandingReach = 150;  // m
constexpr double kFreshHit = 2;           // s
constexpr double kFuellingTimeScale = 16;
/// Slow enough to watch.
constexpr double kArrivalTimeScale = 2;
/// Time runs as usual for this many seconds after a hail, so that it is not missed.
constexpr double kHailPause = 9;

std::string fuel_refusal(const World& world) {
  const double tank = world.ships[world.player.slot].stats.fuel;
  if (jump_fuel(world) <= tank) return "";
  return fmt::format("a jump {}takes {} fuel, and the tank holds {}", tow_mass(world) > 0 ? "with this tow " : "",
                     grouped(std::ceil(jump_fuel(world))), grouped(tank));
}

std::string closed_refusal(const World& world, const PortEntry* port_entry) {
  if (port_entry == nullptr || !is_closed(world, *port_entry)) return "";
  return fmt::format("{} is closed to enemies of the {}", port_entry->name(), port_entry->port().faction->name);
}

std::string reason_to_stop(World& world, Voyage& voyage, const TowGroup& train) {
  if (std::string refusal = autopilot_refusal(world); !refusal.empty()) return refusal;
  if (train.bodies < std::exchange(voyage.bodies, train.bodies)) return "the tow is loose";
  const ShipId danger = find_danger(world);
  voyage.ignore_danger = voyage.ignore_danger && danger;
  if (danger && !voyage.ignore_danger) {
    world.ships[world.player.slot].target = danger;
    return fmt::format("danger from a hostile {}", world.ships[danger.slot].def->name);
  }
  return voyage.route.empty() ? closed_refusal(world, world.catalog->atlas.find_port(voyage.to.port))
                              : fuel_refusal(world);
}

void make_for_beacon(World& world, Voyage& voyage, const TowGroup& train) {
  const TravelRules& rules = world.rules->travel;
  const Lane& lane = *world.catalog->atlas.lane(*world.system, *voyage.route.front());
  Ship& ship = world.ships[world.player.slot];
  const double needed = jump_fuel(world);
  const bool at_beacon = voyage.charge > 0 || distance(train.pos, lane.beacon) < rules.beacon_range;
  voyage.fuelling = at_beacon && ship.fuel < needed;

  if (ship.fuel < needed) {
    if (at_beacon) ship.fuel = std::min(ship.fuel + rules.beacon_feed * world.dt(), needed);
    steer_toward(world, train, {lane.beacon, rules.beacon_range / 2, 0});
  } else if (!at_beacon) {
    steer_toward(world, train, {lane.beacon, 0, HUGE_VAL});
  } else if (voyage.charge < rules.jump_time) {
    voyage.charge += world.dt();
    // Straight on, because a turn now would leave the tow swinging.
    const Vec2 ahead = length(train.vel) > rules.landing_speed ? train.vel : lane.beacon;
    steer_toward(world, train, {train.pos + unit(ahead) * rules.beacon_range, 0, HUGE_VAL});
  } else {
    voyage.charge = 0;
    voyage.route.erase(voyage.route.begin());
    jump(world, lane);
    voyage.bodies = TowGroup(world).bodies;
  }
}

void make_for_port(World& world, const PortEntry& port_entry, const TowGroup& train) {
  const double speed = world.rules->travel.landing_speed;
  const double reach = std::max(port_entry.landmark->radius, kMinLandingReach) + train.load_radius + train.line / 2;
  if (distance(train.pos, port_entry.landmark->pos) <= reach && length(train.vel) <= speed) {
    land(world, port_entry);
  } else {
    steer_toward(world, train, {port_entry.landmark->pos, reach * kLandingShare, speed * kLandingShare});
  }
}

}  // namespace

std::string begin_voyage(World& world, const Destination& to) {
  const Catalog& catalog = *world.catalog;
  const auto system = catalog.find<SystemDef>(to.system);
  const PortEntry* port_entry = catalog.atlas.find_port(to.port);
  if (!system || (!to.port.empty() && (port_entry == nullptr || port_entry->system != system)))
    return "there is no such place";
  if (system == world.system && (port_entry == nullptr || port_entry == port_of(world))) return "you are already there";
  Route route = catalog.atlas.route(*world.system, *system);
  if (system != world.system && route.empty()) return fmt::format("no lane leads to {}", system->name);
  for (const std::string& refusal :
       {autopilot_refusal(world), closed_refusal(world, port_entry), route.empty() ? "" : fuel_refusal(world)}) {
    if (!refusal.empty()) return refusal;
  }

  if (!world.career->port.empty()) take_off(world);
  world.career->voyage = {.to = to, .route = std::move(route), .ignore_danger = static_cast<bool>(find_danger(world))};
  world.ships[world.player.slot].autopilot = true;
  world.ships[world.player.slot].order = {};
  return "";
}

void end_voyage(World& world) {
  if (!world.career || !std::exchange(world.career->voyage, std::nullopt) || !world.exists(world.player)) return;
  Ship& ship = world.ships[world.player.slot];
  ship.autopilot = false;
  ship.controls = {.fire = ship.controls.fire, .secondary = ship.controls.secondary};
  apply_controls(world, world.player);
}

void check_voyage(World& world) {
  const std::optional<Voyage>& voyage = world.career->voyage;
  if (!voyage) return;
  const SystemDef* here = world.system.get();
  for (const auto& next : voyage->route) {
    if (world.catalog->atlas.lane(*here, *next) == nullptr) return end_voyage(world);
    here = next.get();
  }
  const PortEntry* port_entry = world.catalog->atlas.find_port(voyage->to.port);
  if (!voyage->to.port.empty() && (port_entry == nullptr || port_entry->system.get() != here)) end_voyage(world);
}

void update_voyage(World& world) {
  if (!world.career) return;
  separate_traffic(world);
  if (!world.career->voyage) return;
  if (!world.alive(world.player)) return end_voyage(world);
  if (world.bodies.arriving[world.player.slot] != 0) return;

  Career& career = *world.career;
  Voyage& voyage = *career.voyage;
  const TowGroup train(world);
  if (const std::string reason = reason_to_stop(world, voyage, train); !reason.empty()) {
    post_message(world, fmt::format("Autopilot off: {}.", reason), true);
    end_voyage(world);
  } else if (!voyage.route.empty()) {
    make_for_beacon(world, voyage, train);
  } else if (const PortEntry* port_entry = world.catalog->atlas.find_port(voyage.to.port)) {
    make_for_port(world, *port_entry, train);
  } else {
    if (career.destination == voyage.to) career.destination.reset();
    end_voyage(world);
  }
}

ShipId find_danger(const World& world) {
  const auto threatens = [&](BodyIndex i) {
    const Ship& other = world.ships[i];
    return !other.disabled && main_weapon(other) != nullptr &&
           attitude(world, world.player.slot, i) == Attitude::kHostile;
  };
  const std::span<const ShipId> near =
      nearest_ships(world, world.player, world.rules->travel.danger_range, 1, threatens);
  if (!near.empty()) return near[0];
  const Ship& ship = world.ships[world.player.slot];
  const bool under_fire =
      world.time() < ship.hit_at + kFreshHit && world.alive(ship.hit_by) && threatens(ship.hit_by.slot);
  return under_fire ? ship.hit_by : ShipId{};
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
  return std::ranges::min(ports, {}, [&](const PortEntry* port_entry) {
    return std::pair(is_closed(world, *port_entry),
                     distance(port_entry->landmark->pos, world.bodies.pos[world.player.slot]));
  });
}

double time_scale(const World& world) {
  if (!world.career || !world.career->voyage || world.career->voyage->ignore_danger || !world.alive(world.player))
    return 1;
  if (const Mission* hail = waiting_hail(world); hail != nullptr && world.time() < hail->since + kHailPause) return 1;
  const double usual = world.rules->travel.compression;
  if (world.bodies.arriving[world.player.slot] != 0) return std::min(usual, kArrivalTimeScale);
  return world.career->voyage->fuelling ? kFuellingTimeScale : usual;
}

}  // namespace towline
