#include "sim/modes/skirmish.hpp"

#include "core/maths.hpp"
#include "sim/factions/factions.hpp"
#include "sim/modes/new_game.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/faction.hpp"
#include "sim/state/runs.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/terrain.hpp"

namespace towline {
namespace {

bool still_fighting(const World& world, BodyIndex i) {
  const Ship& ship = world.ships[i];
  if (ship.disabled || attitude(world, world.player.slot, i) != Attitude::kHostile) return false;
  return ship.order.kind == OrderKind::kAttack || world.time() < ship.since + 1 ||
         distance(world.bodies.pos[i], world.bodies.pos[world.player.slot]) < world.rules->combat.fled_range;
}

}  // namespace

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

Outcome apply(World& world, const BeginSkirmish& command) {
  clear_world(world);
  world.system = command.skirmish->system;
  spawn_player(world, command.hull, command.skirmish->pos, 0);
  world.skirmish = {.def = command.skirmish, .started_at = world.time()};
  update_terrain(world);
  return {.ship = world.player};
}

}  // namespace towline
