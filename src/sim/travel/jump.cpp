#include "sim/travel/jump.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "sim/fleet/escorts.hpp"
#include "sim/state/world.hpp"
#include "sim/travel/traffic.hpp"

namespace towline {
namespace {

/// After the stabilizers have done their work, an arriving ship has this many seconds of cruising left to go.
constexpr double kArrivalRun = 3;

void leave_behind(World& world, ShipId id) {
  const Ship& ship = world.ships[id.slot];
  if (ship.rank > 0) post_message(world, fmt::format("Your {} was left behind.", ship.def->name), true);
  if (ship.owner_id == kNoOwner) remove_ship(world, id);
}

}  // namespace

void move_rig(World& world, ShipId ship, Vec2 pos, Vec2 vel) {
  Bodies& bodies = world.bodies;
  const Rig rig = rig_around(world.ropes, ship.slot);
  shift_rig(bodies, world.ropes, rig, pos - bodies.pos[ship.slot], vel - bodies.vel[ship.slot]);
  // So that it is not drawn sliding there.
  for (const BodyIndex body : rig.bodies) bodies.last_pos.set(body, bodies.pos[body]);
  for (const std::uint32_t rope : rig.ropes) {
    for (RopeNode& node : world.ropes[rope].nodes) node.last_pos = node.pos;
  }
  world.radar_stale = true;
}

void arrive(World& world, ShipId ship, Vec2 stop, Vec2 ahead) {
  Bodies& bodies = world.bodies;
  const BodyIndex i = ship.slot;
  const double speed = world.rules->jump_speed;
  const double run_in = speed / bodies.stabilization[i] + bodies.vmax[i] * kArrivalRun;
  move_rig(world, ship, stop - ahead * run_in, ahead * speed);
  bodies.heading[i] = bodies.last_heading[i] = angle_of(ahead);
  bodies.arriving[i] = 1;
}

double tow_mass(const World& world) {
  double mass = 0;
  for (const BodyIndex i : rig_around(world.ropes, world.player.slot).bodies)
    mass += i != world.player.slot ? world.bodies.mass[i] : 0;
  return mass;
}

double jump_fuel(const World& world) {
  return world.rules->travel.jump_fuel + world.rules->travel.tow_fuel * tow_mass(world);
}

std::vector<ShipId> gather_party(World& world) {
  std::vector<ShipId> party = followers(world);
  party.insert(party.begin(), world.player);
  const auto in_party = [&](ShipId id) { return std::ranges::count(party, id) > 0; };
  for (std::size_t next = 0; next < party.size(); ++next) {
    for (const TetherId id : tethers_on(world, party[next])) {
      const Tether& tether = world.tethers[id.slot];
      const ShipId other = tether.a == party[next] ? tether.b : tether.a;
      if (!in_party(other) && (other == tether.b || world.ships[other.slot].disabled)) party.push_back(other);
    }
  }
  for (const TetherId id : world.tether_slots) {
    if (in_party(world.tethers[id.slot].a) != in_party(world.tethers[id.slot].b)) remove_tether(world, id);
  }
  return party;
}

void change_system(World& world, const std::shared_ptr<const SystemDef>& system, const std::vector<ShipId>& party) {
  const auto stays = [&](ShipId id) { return std::ranges::count(party, id) == 0; };
  for (const ShipId id : world.in_play()) {
    world.ships[id.slot].traffic = -1;
    if (stays(id)) leave_behind(world, id);
  }
  for (const ShipId id : world.in_play()) {
    if (stays(id)) set_dormant(world, id, Dormant{world.system->id});
  }
  world.shots = {};
  if (world.system) world.events.push_back({.kind = EventKind::kLeft, .ship = world.player, .text = world.system->id});
  world.system = system;
  for (const ShipId id : world.ship_slots) {
    const Ship& ship = world.ships[id.slot];
    if (ship.dormant == Dormant{system->id} && !ship.def->missing) set_dormant(world, id, std::nullopt);
  }
  insert_sorted(world.career->visited, system->id);
  populate(world);
  world.events.push_back({.kind = EventKind::kEntered, .ship = world.player, .text = system->id});
}

void jump(World& world, const Lane& lane) {
  const std::shared_ptr<const SystemDef> from = world.system;
  world.ships[world.player.slot].fuel = std::max(world.ships[world.player.slot].fuel - jump_fuel(world), 0.0);
  pay_escorts(world);
  const std::vector<ShipId> led = followers(world);
  const std::vector<ShipId> party = gather_party(world);
  world.events.push_back(
      {.kind = EventKind::kJumped, .ship = world.player, .pos = world.bodies.pos[world.player.slot], .text = from->id});
  change_system(world, lane.to, party);

  const Vec2 beacon = world.catalog->atlas.lane(*lane.to, *from)->beacon;
  const Vec2 ahead = -unit(beacon);
  int rank = 0;
  for (const ShipId id : led) arrive(world, id, beacon + rotate(station_for(world, id, ++rank), ahead), ahead);
  // Last, so that a follower on the player's line comes in with the player.
  arrive(world, world.player, beacon, ahead);
  for (const ShipId id : party) {
    recall_harpoons(world, id);
    Ship& ship = world.ships[id.slot];
    ship.controls = {};
    ship.order = {};
    if (ship.duty == Duty::kHold) ship.duty = Duty::kGuard;
    apply_controls(world, id);
  }
}

}  // namespace towline
