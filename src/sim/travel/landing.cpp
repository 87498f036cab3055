#include "sim/travel/landing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/catalog.hpp"
#include "core/assert.hpp"
#include "physics/rope/rope.hpp"
#include "sim/combat/targeting.hpp"
#include "sim/economy/market.hpp"
#include "sim/economy/money.hpp"
#include "sim/economy/outfitter.hpp"
#include "sim/economy/shipyard.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/flight/controls.hpp"
#include "sim/flight/hull.hpp"
#include "sim/navigation/placing.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"
#include "sim/travel/jump.hpp"

namespace towline {
namespace {

/// The player learns the prices in this system and those one jump away.
void learn_prices(World& world) {
  const Atlas& atlas = world.catalog->atlas;
  for (const auto& [id, entry] : atlas.ports) {
    if (entry.system == world.system || atlas.lane(*world.system, *entry.system) != nullptr)
      insert_sorted(world.career->known_ports, id);
  }
}

/// Tops up a pilot who has nothing to spend or sell, and so would have no way to start again.
void give_relief(World& world) {
  const Ship& ship = world.ships[world.player.slot];
  Career& career = *world.career;
  auto means = static_cast<double>(career.credits);
  for (const CargoItem& lot : ship.cargo) means += most_to_sell(world, *lot.commodity) * lot.commodity->price;
  for (const Mount& mount : ship.mounts) means += static_cast<double>(resale_value(world, mount));
  for (const StoredShip& stored : career.hangar) means += static_cast<double>(resale_value(world, stored));
  const Credits gift = to_credits(std::floor(world.rules->trade.relief - means));
  if (gift == 0) return;
  transact(career, gift, Account::kOther);
  post_message(world, {.english = world.catalog->speech().relief, .arguments = {credits_text(gift)}});
}

void berth(World& world, ShipId id) {
  Ship& ship = world.ships[id.slot];
  if (id == world.player || ship.is_in_fleet()) {
    set_disabled(world, id, false);
    ship.shield = ship.stats.shield;
    ship.energy = ship.stats.energy;
    ship.ion = 0;
    ship.aggro = {};
    ship.duty = Duty::kGuard;
  }
  // The wage of an escort or a skipper covers the ship's upkeep.
  if (ship.is_in_fleet()) {
    detach_all_lines(world, id);
    set_hull(world, id, ship.def, ship.is_hired() ? stock_mounts(*ship.def) : std::vector(ship.mounts));
  }
  ship.controls = {};
  ship.order = {};
  ship.traffic = -1;
  ship.coasting = false;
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
  const std::shared_ptr<const Jumps> jumps = atlas.jumps_from(*world.system);
  const PortEntry* best = starting_port(*world.catalog);
  int fewest = INT32_MAX;
  for (const auto& [id, entry] : atlas.ports) {
    const auto found = jumps->find(entry.system->id);
    if (found == jumps->end() || found->second >= fewest || is_closed(world, entry)) continue;
    best = &entry;
    fewest = found->second;
  }
  return best;
}

}  // namespace

void land(World& world, const PortEntry& entry) {
  TOWLINE_ASSERT(world.career && world.exists(world.player) && entry.system == world.system);
  Career& career = *world.career;
  end_voyage(world);
  const std::optional<Settling> settling = std::exchange(career.settling, std::nullopt);
  const ShipId thrown = settling && settling->port == entry.id() ? settling->load : ShipId{};
  for (const ShipId id : gather_party(world, thrown)) berth(world, id);
  // The last trip's target would otherwise be where the autopilot's key leads on the next.
  world.ships[world.player.slot].target = {};
  career.port = career.last_port = entry.id();
  if (career.destination && career.destination->port == entry.id()) career.destination.reset();
  learn_prices(world);
  give_relief(world);
  world.events.emplace_back(Landed{world.player, entry.id()});
}

void take_off(World& world) {
  TOWLINE_ASSERT(world.career && !world.career->port.empty());
  for (const ShipId id : world.ship_slots) {
    const Ship& ship = world.ships[id.slot];
    if (ship.dormant && ship.dormant->berthed && !ship.def->missing) set_dormant(world, id, std::nullopt);
  }
  Bodies& bodies = world.bodies;
  Chart chart;
  make_chart(world, chart);
  // A ship that has just been carried or bought here is at the middle of the port, which a structure may cover.
  if (tethers_on(world, world.player).empty()) place_in_the_open(world, chart, world.player.slot);
  face_the_open(world, chart, world.player.slot);
  const double heading = bodies.heading[world.player.slot];
  int rank = 0;
  for (const ShipId id : followers(world)) {
    const Vec2 station = rotate(station_for(world, id, ++rank), direction(heading));
    if (!tethers_on(world, id).empty()) continue;
    place_body(bodies, id.slot, bodies.pos[world.player.slot] + station, heading);
    place_in_the_open(world, chart, id.slot);
  }
  world.events.emplace_back(TookOff{world.player, std::exchange(world.career->port, {})});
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

void carry_to(World& world, const PortEntry& entry) {
  carry_to(world, entry.system, entry.landmark->pos);
  land(world, entry);
}

const PortEntry* starting_port(const Catalog& catalog) {
  const StartRules& start = catalog.rules()->start;
  if (!start.port.empty()) return catalog.atlas.find_port(start.port);
  for (const Landmark* landmark : start.system->landmarks()) {
    if (landmark->port) return catalog.atlas.find_port(landmark->id);
  }
  return nullptr;
}

Credits rescue_fee(const World& world) {
  const Credits credits = world.career->credits;
  return std::min(to_credits(std::ceil(static_cast<double>(credits) * world.rules->trade.rescue)), credits);
}

void apply(World& world, const TakeOff& /*command*/) { take_off(world); }

Refusal check(const World& world, const CallRescue& /*command*/) {
  if (nearest_open_port(world) == nullptr) return tr("there is no port to go to");
  const Staging& staging = world.career->staging;
  if (staging.no_landing || staging.no_jumping)
    return staging.reason.empty() ? tr("no tug will come now") : staging.reason;
  return find_danger(world) ? tr("no tug will come with enemies about") : Refusal();
}

void apply(World& world, const CallRescue& /*command*/) {
  const PortEntry& destination = *nearest_open_port(world);
  const Credits fee = rescue_fee(world);
  transact(*world.career, -fee, Account::kUpkeep);
  post_message(world, tr("A tug brought you to {} for {}.", tr_data(destination.name()), credits_text(fee)));
  carry_to(world, destination);
}

Refusal check(const World& world, const Teleport& command) {
  return world.catalog->find<SystemDef>(command.to.system) ? Refusal() : tr("there is no such place");
}

void apply(World& world, const Teleport& command) {
  const Catalog& catalog = *world.catalog;
  const auto system = catalog.find<SystemDef>(command.to.system);
  if (!world.career->port.empty()) take_off(world);
  end_voyage(world);
  if (const PortEntry* entry = catalog.atlas.find_port(command.to.port)) {
    carry_to(world, *entry);
  } else {
    carry_to(world, system, {});
  }
}

}  // namespace towline
