#include "sim/travel/landing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "sim/economy/market.hpp"
#include "sim/economy/outfitter.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/missions/offers.hpp"
#include "sim/pilots/voyage.hpp"
#include "sim/state/world.hpp"
#include "sim/travel/jump.hpp"

namespace towline {
namespace {

/// A port's talk covers its own system and those next door.
void hear_prices(World& world) {
  const Atlas& atlas = world.catalog->atlas;
  for (const auto& [id, port_entry] : atlas.ports) {
    if (port_entry.system == world.system || atlas.lane(*world.system, *port_entry.system) != nullptr)
      insert_sorted(world.career->known_ports, id);
  }
}

/// With nothing to spend or sell, there would be no way to start again.
void give_relief(World& world) {
  const Ship& ship = world.ships[world.player.slot];
  Career& career = *world.career;
  auto means = static_cast<double>(career.credits);
  for (const CargoItem& lot : ship.cargo) means += most_to_sell(world, *lot.commodity) * lot.commodity->price;
  for (const Mount& mount : ship.mounts) means += static_cast<double>(resale_value(world, mount));
  for (const StoredShip& stored : career.hangar) means += static_cast<double>(resale_value(world, stored));
  const Credits gift = to_credits(std::floor(world.rules->trade.relief - means));
  if (gift == 0) return;
  career.credits += gift;
  post_message(world, fmt::format("The dock hands pass a hat round for you: {}.", credits_text(gift)));
}

void berth(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  if (id == world.player || ship.rank > 0) {
    set_disabled(world, id, false);
    ship.shield = ship.stats.shield;
    ship.energy = ship.stats.energy;
    ship.ion = 0;
    ship.aggro = {};
    ship.duty = Duty::kGuard;
  }
  // An escort's wage covers its upkeep.
  if (ship.rank > 0) {
    detach_all_lines(world, id);
    set_hull(world, id, ship.def, stock_mounts(*ship.def));
  }
  ship.controls = {};
  ship.order = {};
  ship.traffic = -1;
  apply_controls(world, id);
  Bodies& bodies = world.bodies;
  bodies.vel.set(id.slot, {});
  bodies.spin[id.slot] = 0;
  bodies.arriving[id.slot] = 0;
  place_body(bodies, id.slot, bodies.pos[id.slot], bodies.heading[id.slot]);
  for (const TetherId line : tethers_on(world, id)) {
    for (RopeNode& node : world.ropes[line.slot].nodes) node = {node.pos, {}, node.pos, node.mass, node.rest};
  }
  set_dormant(world, id, Dormant{world.system->id, true});
}

const PortEntry* nearest_open_port(const World& world) {
  const Atlas& atlas = world.catalog->atlas;
  if (const PortEntry* last = atlas.find_port(world.career->last_port); last != nullptr && !is_closed(world, *last))
    return last;
  const std::map<std::string, int> jumps = atlas.jumps_from(*world.system);
  const PortEntry* best = starting_port(*world.catalog);
  int fewest = INT32_MAX;
  for (const auto& [id, port_entry] : atlas.ports) {
    const auto found = jumps.find(port_entry.system->id);
    if (found == jumps.end() || found->second >= fewest || is_closed(world, port_entry)) continue;
    best = &port_entry;
    fewest = found->second;
  }
  return best;
}

}  // namespace

bool is_closed(const World& world, const PortEntry& port_entry) {
  return side_attitude(world, kPlayerSide, side_of(world, port_entry.port().faction.get())) == Attitude::kHostile;
}

void land(World& world, const PortEntry& port_entry) {
  Career& career = *world.career;
  end_voyage(world);
  for (const ShipId id : gather_party(world)) berth(world, id);
  career.port = career.last_port = port_entry.id();
  if (career.destination && career.destination->port == port_entry.id()) career.destination.reset();
  hear_prices(world);
  give_relief(world);
  world.events.push_back({.kind = EventKind::kLanded, .ship = world.player, .text = port_entry.id()});
}

void take_off(World& world) {
  for (const ShipId id : world.ship_slots) {
    const Ship& ship = world.ships[id.slot];
    if (ship.dormant && ship.dormant->berthed && !ship.def->missing) set_dormant(world, id, std::nullopt);
  }
  Bodies& bodies = world.bodies;
  const double heading = bodies.heading[world.player.slot];
  int rank = 0;
  for (const ShipId id : followers(world)) {
    const Vec2 station = rotate(station_for(world, id, ++rank), direction(heading));
    if (tethers_on(world, id).empty()) place_body(bodies, id.slot, bodies.pos[world.player.slot] + station, heading);
  }
  world.events.push_back(
      {.kind = EventKind::kTookOff, .ship = world.player, .text = std::exchange(world.career->port, {})});
}

void carry_to(World& world, const std::shared_ptr<const SystemDef>& system, Vec2 pos) {
  detach_all_lines(world, world.player);
  for (const ShipId id : followers(world)) detach_all_lines(world, id);
  const std::vector<ShipId> party = gather_party(world);
  if (world.system != system) change_system(world, system, party);
  int rank = 0;
  for (const ShipId id : party) {
    place_body(world.bodies, id.slot, pos + (id == world.player ? Vec2{} : station_for(world, id, ++rank)),
               to_radians(world.rules->start.heading));
    world.bodies.vel.set(id.slot, {});
  }
  world.radar_stale = true;
}

void carry_to(World& world, const PortEntry& port_entry) {
  carry_to(world, port_entry.system, port_entry.landmark->pos);
  land(world, port_entry);
}

const PortEntry* starting_port(const Catalog& catalog) {
  const StartRules& start = catalog.rules()->start;
  if (!start.port.empty()) return catalog.atlas.find_port(start.port);
  for (const Landmark* landmark : start.system->landmarks()) {
    if (landmark->port) return catalog.atlas.find_port(landmark->id);
  }
  return nullptr;
}

std::string begin_career(World& world, const NewPilot& pilot) {
  const Catalog& catalog = world.catalog->original();
  const PortEntry* home = starting_port(catalog);
  if (home == nullptr) return "the rules name no port to start at";
  if (std::string refusal = name_refusal(pilot.name); !refusal.empty()) return refusal;

  World fresh = make_world(catalog, pilot.seed, world.tick_rate);
  fresh.ship_slots = world.ship_slots.successor();
  fresh.tether_slots = world.tether_slots.successor();
  world = std::move(fresh);
  const StartRules& start = world.rules->start;
  world.career = {
      .name = pilot.name, .credits = to_credits(start.credits), .danger = pilot.danger, .tutorial = pilot.tutorial};
  spawn_player(world, start.ship, {}, start.heading);
  carry_to(world, *home);
  note_loaded_missions(world);
  return "";
}

Credits rescue_fee(const World& world) {
  const Credits credits = world.career->credits;
  return std::min(to_credits(std::ceil(static_cast<double>(credits) * world.rules->trade.rescue)), credits);
}

std::string call_rescue(World& world) {
  const PortEntry* port_entry = nearest_open_port(world);
  if (port_entry == nullptr) return "there is no port to go to";
  if (find_danger(world)) return "no tug will come with enemies about";
  const Credits fee = rescue_fee(world);
  world.career->credits -= fee;
  post_message(world, fmt::format("A tug brought you to {} for {}.", port_entry->name(), credits_text(fee)));
  carry_to(world, *port_entry);
  return "";
}

}  // namespace towline
