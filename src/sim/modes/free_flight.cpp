#include "sim/modes/free_flight.hpp"

#include "content/defs/rules_def.hpp"
#include "core/maths.hpp"
#include "sim/flight/hull.hpp"
#include "sim/modes/new_game.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/terrain.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/travel/jump.hpp"
#include "sim/travel/traffic.hpp"

namespace towline {
namespace {

bool against_the_clock(const World& world) { return world.skirmish || (world.course && world.course->ticks > 0); }

}  // namespace

Outcome apply(World& world, const BeginFreeFlight& command) {
  clear_world(world);
  const StartRules& start = world.rules->start;
  world.system = start.system;
  spawn_player(world, command.hull ? command.hull : start.ship, start.pos, start.heading);
  update_terrain(world);
  for (const Group& group : start.population) spawn_group(world, group, {});
  return {.ship = world.player};
}

void apply(World& world, const Watch& command) {
  clear_world(world);
  world.system = command.system;
  populate(world);
}

Refusal check(const World& world, const ChangeHull& /*command*/) {
  if (against_the_clock(world)) return tr("there is no changing ships in the middle of a run");
  return world.career ? tr("ships are bought at a shipyard") : Refusal();
}

void apply(World& world, const ChangeHull& command) {
  detach_all_lines(world, command.ship);
  world.ships[command.ship.slot].cargo.clear();
  world.ships[command.ship.slot].disabled = false;
  set_hull(world, command.ship, command.def, stock_mounts(*command.def));
}

Refusal check(const World& world, const JumpIn& command) {
  if (against_the_clock(world)) return tr("there is no jumping in the middle of a run");
  if (world.ships[command.ship.slot].disabled) return tr("the ship is disabled");
  return world.career ? tr("a jump starts at a beacon") : Refusal();
}

void apply(World& world, const JumpIn& command) {
  arrive(world, command.ship, world.rules->start.pos, direction(world.bodies.heading[command.ship.slot]));
}

}  // namespace towline
