#include "sim/modes/skirmish.hpp"

#include "core/maths.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// Steps of this angle on a widening spiral fill a disc evenly.
constexpr double kGoldenAngle = 2.399963229728653;

/// Running away does not beat an enemy, but one that has itself run this far is beaten, in metres.
constexpr double kFledDistance = 1800;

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

bool still_fighting(const World& world, BodyIndex i) {
  const Ship& ship = world.ships[i];
  if (ship.disabled || attitude(world, world.player.slot, i) != Attitude::kHostile) return false;
  return ship.order.kind == OrderKind::kAttack || world.time() < ship.since + 1 ||
         distance(world.bodies.pos[i], world.bodies.pos[world.player.slot]) < kFledDistance;
}

}  // namespace

Vec2 spiral_point(int i, int count, double first_angle) {
  return direction(first_angle + i * kGoldenAngle) * (count > 1 ? std::sqrt((i + 0.5) / count) : 0);
}

std::vector<ShipId> spawn_group(World& world, const Group& group, Vec2 origin, const SpawnParams& alike) {
  std::vector<ShipId> ships;
  const double first_angle = world.random.between(0, kTau);
  for (int i = 0; i < group.count && world.ship_slots.used() < kMaxShips; ++i) {
    SpawnParams launch{.def = group.hull,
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
    if (!group.cargo.empty()) launch.cargo = cargo_that_fits(group);
    if (group.hull->kind != HullKind::kShip) launch.spin = world.random.between(-0.2, 0.2);
    ships.push_back(add_ship(world, launch));
  }
  return ships;
}

void spawn_player(World& world, std::shared_ptr<const ShipDef> ship, Vec2 pos, double heading_in_degrees) {
  world.player = add_ship(
      world, {.def = std::move(ship), .pos = pos, .heading = to_radians(heading_in_degrees), .tow_assist = true});
  world.ships[world.player.slot].side = kPlayerSide;
}

void update_skirmish(World& world) {
  if (!world.skirmish || world.skirmish->won || !world.alive(world.player)) return;
  SkirmishRun& run = *world.skirmish;
  run.enemies = 0;
  for (const ShipId id : world.in_play()) run.enemies += still_fighting(world, id.slot) ? 1 : 0;
  if (run.enemies > 0) {
    run.last_enemy_at = world.time();
  } else if (run.waves_sent == run.def->waves.size()) {
    run.won = true;
  } else if (run.waves_sent == 0 || world.time() >= run.last_enemy_at + world.rules->combat.wave_pause) {
    for (const Group& group : run.def->waves[run.waves_sent].groups)
      spawn_group(world, group, world.bodies.pos[world.player.slot]);
    ++run.waves_sent;
    run.last_enemy_at = world.time();
  }
}

}  // namespace towline
