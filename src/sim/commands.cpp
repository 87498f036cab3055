#include "sim/commands.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/maths.hpp"
#include "core/text.hpp"
#include "sim/world.hpp"

namespace towline {
namespace {

constexpr std::size_t kMostShips = 100'000;

/// After the stabilizers have done their work, an arriving ship has this many seconds of cruising left to go.
constexpr double kArrivalRun = 3;

Outcome run(World& world, const Spawn& spawn) {
  const Launch& launch = spawn.launch;
  if (!is_finite(launch.pos) || !is_finite(launch.vel) || !std::isfinite(launch.heading)) {
    return {"a ship's position, velocity and heading must be finite"};
  }
  if (world.ship_slots.used() >= kMostShips)
    return {fmt::format("the limit of {} ships is reached", grouped(kMostShips))};
  return {.ship = add_ship(world, launch)};
}

Outcome run(World& world, const SetControls& command) {
  Controls controls = command.controls;
  for (double* axis : {&controls.thrust, &controls.strafe, &controls.turn}) {
    if (!std::isfinite(*axis)) return {"controls must be finite"};
    *axis = std::clamp(*axis, -1.0, 1.0);
  }
  world.ships[command.ship.slot].controls = controls;
  apply_controls(world, command.ship);
  return {};
}

Outcome run(World& world, const SetAssist& command) {
  world.ships[command.ship.slot].assist = command.assist;
  apply_controls(world, command.ship);
  return {};
}

Outcome run(World& world, const TakeHelm& command) {
  world.player = command.ship;
  return {};
}

Outcome run(World& world, const ChangeHull& command) {
  set_hull(world, command.ship, command.def);
  return {};
}

Outcome run(World& world, const JumpIn& command) {
  Bodies& bodies = world.bodies;
  const BodyIndex i = command.ship.slot;
  const Vec2 ahead = direction(bodies.heading[i]);
  const double speed = world.rules->jump_speed;
  const double run_in = speed / bodies.stabilization[i] + bodies.vmax[i] * kArrivalRun;
  place_body(bodies, i, world.rules->start.pos - ahead * run_in, bodies.heading[i]);
  bodies.vel.set(i, ahead * speed);
  bodies.arriving[i] = 1;
  return {};
}

Outcome run(World& world, const BeginFreeFlight& command) {
  for (std::uint32_t slot = 0; slot < world.ship_slots.size(); ++slot) {
    if (world.ship_slots.in_use(slot)) remove_ship(world, world.ship_slots.id_at(slot));
  }
  const StartRules& start = world.rules->start;
  world.system = command.system;
  world.player = add_ship(world, {.def = command.ship, .pos = start.pos, .heading = to_radians(start.heading)});
  return {.ship = world.player};
}

}  // namespace

Outcome execute(World& world, const Command& command) {
  return std::visit(
      [&]<class Kind>(const Kind& given) -> Outcome {
        if constexpr (requires { ShipId{given.ship}; }) {
          if (!world.alive(given.ship)) return {"the ship is gone"};
        }
        return run(world, given);
      },
      command);
}

}  // namespace towline
