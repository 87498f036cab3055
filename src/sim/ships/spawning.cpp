#include "sim/ships/spawning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/defs/fitting.hpp"
#include "core/assert.hpp"
#include "sim/factions/factions.hpp"
#include "sim/flight/hull.hpp"
#include "sim/navigation/placing.hpp"
#include "sim/state/limits.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/harpoons.hpp"

namespace towline {
namespace {

/// Steps of this angle on a widening spiral fill a disc evenly.
constexpr double kGoldenAngle = 2.399963229728653;

/// Another mod may have given the ship a smaller hold than the group was written for.
Cargo cargo_that_fits(const Group& group) {
  if (group.hull->kind != HullKind::kShip) return group.cargo;
  auto room = static_cast<int>(stats_with(*group.hull, stock_mounts(*group.hull)).cargo);
  Cargo cargo;
  for (CargoItem lot : group.cargo) {
    lot.tonnes = std::min(lot.tonnes, room);
    room -= lot.tonnes;
    if (lot.tonnes > 0) cargo.push_back(lot);
  }
  return cargo;
}

std::vector<Mount> mounts_of(const SpawnParams& params) {
  return params.mounts ? *params.mounts : stock_mounts(*params.def);
}

/// Whoever chose a group's place, often at random, could not see what is there.
void clear_of_structures(World& world, const std::vector<ShipId>& ships) {
  Chart chart;
  make_chart(world, chart);
  for (const ShipId id : ships) {
    if (!world.alive(id)) continue;
    place_in_the_open(world, chart, id.slot);
    const double heading = world.bodies.heading[id.slot];
    face_the_open(world, chart, id.slot);
    if (const double turned = world.bodies.heading[id.slot] - heading; turned != 0)
      world.bodies.vel.set(id.slot, rotate(world.bodies.vel[id.slot], direction(turned)));
  }
}

}  // namespace

Refusal spawn_refusal(const World& world, const SpawnParams& params) {
  if (!is_finite(params.pos) || !is_finite(params.vel) || !std::isfinite(params.heading)) {
    return tr("a ship's position, velocity and heading must be finite");
  }
  if (world.ship_slots.used() >= kMaxShips) return tr("the limit of {} ships is reached", number_text(kMaxShips));
  const Stats stats = stats_with(*params.def, mounts_of(params));
  if (params.cargo && params.def->kind == HullKind::kShip && tonnes_in(*params.cargo) > stats.cargo) {
    return tr("'cargo' is {} t, but the hold takes {} t", verbatim(fmt::to_string(tonnes_in(*params.cargo))),
              verbatim(fmt::to_string(stats.cargo)));
  }
  return verbatim(mass_fault(stats));
}

bool check_room_for_ship(World& world) {
  if (world.ship_slots.used() < kMaxShips) return true;
  note_limit(world, {"ships", kMaxShips, "traffic, rocks and wreckage are left out"});
  return false;
}

ShipId add_ship(World& world, const SpawnParams& params) {
  TOWLINE_ASSERT(params.def && world.ship_slots.used() < kMaxShips);
  const bool led = !params.faction && world.exists(params.leader);
  const Side side = led ? world.ships[params.leader.slot].side : side_of(world, params.faction.get());
  const ShipId id = world.ship_slots.take();
  world.ships.resize(world.ship_slots.size());
  world.ships[id.slot] = {.assist = params.assist,
                          .tow_assist = params.tow_assist,
                          .disabled = params.disabled || params.def->kind != HullKind::kShip,
                          .side = side,
                          .leader = params.leader,
                          .ai = params.ai,
                          .cargo = params.cargo.value_or(params.def->contents),
                          .since = world.time(),

                          .owner_id = params.owner_id,
                          .serial = ++world.last_serial};
  if (params.def->kind == HullKind::kShip) world.ships[id.slot].pilotage.edit().initial_memory = params.initial_memory;
  reset_body(world.bodies, id.slot);
  place_body(world.bodies, id.slot, params.pos, params.heading);
  world.bodies.vel.set(id.slot, params.vel);
  world.bodies.spin[id.slot] = params.spin;
  world.radar_stale = true;
  set_hull(world, id, params.def, mounts_of(params));
  if (params.integrator) world.bodies.integrator[id.slot] = integrator_for(*params.integrator);
  if (!params.system.empty() && (!world.system || world.system->id != params.system))
    set_dormant(world, id, Dormant{params.system});
  return id;
}

void blank_ship_slot(World& world, std::uint32_t slot) {
  world.ships[slot] = {};
  reset_body(world.bodies, slot);
  world.bodies.present[slot] = 0;
}

void remove_ship(World& world, ShipId id) {
  TOWLINE_ASSERT(world.exists(id));
  detach_all_lines(world, id);
  blank_ship_slot(world, id.slot);
  world.ship_slots.release(id);
  world.radar_stale = true;
}

void set_dormant(World& world, ShipId id, std::optional<Dormant> dormant) {
  TOWLINE_ASSERT(world.exists(id));
  recall_harpoons(world, id);
  world.bodies.present[id.slot] = dormant ? 0 : 1;
  world.ships[id.slot].dormant = std::move(dormant);
  world.radar_stale = true;
}

Vec2 spiral_point(int i, int count, double first_angle) {
  return direction(first_angle + i * kGoldenAngle) * (count > 1 ? std::sqrt((i + 0.5) / count) : 0);
}

std::vector<ShipId> spawn_group(World& world, const Group& group, Vec2 origin, const SpawnParams& alike) {
  std::vector<ShipId> ships;
  const double first_angle = world.random.between(0, kTau);
  for (int i = 0; i < group.count && check_room_for_ship(world); ++i) {
    SpawnParams params{.def = group.hull,
                       .pos = origin + group.pos + spiral_point(i, group.count, first_angle) * group.spread,
                       .vel = alike.vel,
                       .heading = angle_of(alike.vel == Vec2{} ? -group.pos : alike.vel),
                       .tow_assist = true,
                       .disabled = alike.disabled,
                       .faction = group.faction,
                       .ai = group.ai,
                       .initial_memory = group.memory,
                       .system = alike.system,
                       .owner_id = alike.owner_id};
    if (!group.cargo.empty()) params.cargo = cargo_that_fits(group);
    if (group.hull->kind != HullKind::kShip) params.spin = world.random.between(-0.2, 0.2);
    ships.push_back(add_ship(world, params));
  }
  if (group.hull->kind == HullKind::kShip && !alike.disabled) clear_of_structures(world, ships);
  return ships;
}

void spawn_player(World& world, std::shared_ptr<const ShipDef> ship, Vec2 pos, double heading_in_degrees) {
  world.player = add_ship(
      world, {.def = std::move(ship), .pos = pos, .heading = to_radians(heading_in_degrees), .tow_assist = true});
  world.ships[world.player.slot].side = kPlayerSide;
  world.ships[world.player.slot].title = Title::kPlayer;
}

Refusal check(const World& world, const Spawn& command) { return spawn_refusal(world, command.params); }

Outcome apply(World& world, const Spawn& command) { return {.ship = add_ship(world, command.params)}; }

Refusal check(const World& world, const SpawnFleet& command) {
  if (world.ship_slots.used() + static_cast<std::size_t>(command.fleet.count) <= kMaxShips) return {};
  return tr("the limit of {} ships is reached", number_text(kMaxShips));
}

Outcome apply(World& world, const SpawnFleet& command) {
  Fleet fleet = command.fleet;
  if (command.near) fleet.pos = world.random.heading() * fleet.distance;
  return {.ships = spawn_group(
              world, fleet, command.near.value_or(Vec2{}),
              {.vel = fleet.vel, .disabled = fleet.disabled, .system = fleet.system, .owner_id = command.owner_id})};
}

void apply(World& world, const Remove& command) { remove_ship(world, command.ship); }

}  // namespace towline
