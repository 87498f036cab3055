#include "sim/flight/controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/assert.hpp"
#include "core/maths.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/world.hpp"

namespace towline {

void apply_controls(World& world, ShipId id) {
  TOWLINE_ASSERT(world.exists(id));
  const Ship& ship = world.ships[id.slot];
  Bodies& bodies = world.bodies;
  const OutfitDef* burner = ship.boosting ? first_outfit(ship, OutfitKind::kAfterburner) : nullptr;
  bodies.forward_thrust[id.slot] = ship.stats.thrust * (burner != nullptr ? burner->afterburner.thrust : 1);
  bodies.vmax[id.slot] = ship.stats.speed * (burner != nullptr ? burner->afterburner.speed : 1);
  bodies.assist[id.slot] = ship.disabled ? Assist::kOff : ship.autopilot ? Assist::kStabilized : ship.assist;
  bodies.input.set(id.slot,
                   ship.disabled ? Vec2{} : Vec2{ship.boosting ? 1 : ship.controls.thrust, ship.controls.strafe});
  if (!ship.disabled) bodies.spin[id.slot] = ship.controls.turn * to_radians(ship.stats.turn);
}

void end_voyage(World& world) {
  if (!world.career || !std::exchange(world.career->voyage, std::nullopt) || !world.exists(world.player)) return;
  Ship& ship = world.ships[world.player.slot];
  ship.autopilot = false;
  ship.controls = {.fire = ship.controls.fire, .secondary = ship.controls.secondary};
  apply_controls(world, world.player);
}

Refusal check(const World& /*world*/, const SetControls& command) {
  const Controls& controls = command.controls;
  for (const double axis : {controls.thrust, controls.strafe, controls.turn, controls.winch}) {
    if (!std::isfinite(axis)) return tr("controls must be finite");
  }
  return {};
}

void apply(World& world, const SetControls& command) {
  Controls controls = command.controls;
  for (double* axis : {&controls.thrust, &controls.strafe, &controls.turn, &controls.winch}) {
    *axis = std::clamp(*axis, -1.0, 1.0);
  }
  // The triggers stay the player's under the autopilot. Any other control takes the ship back from it.
  if (world.ships[command.ship.slot].autopilot &&
      controls != Controls{.fire = controls.fire, .secondary = controls.secondary})
    end_voyage(world);
  world.ships[command.ship.slot].controls = controls;
  world.ships[command.ship.slot].order = {};
  apply_controls(world, command.ship);
}

void apply(World& world, const SetAssist& command) {
  world.ships[command.ship.slot].assist = command.assist;
  apply_controls(world, command.ship);
}

Refusal check(const World& world, const TakeHelm& command) {
  const bool landed = world.career && !world.career->port.empty();
  if (command.ship != world.player && (!world.alive(command.ship) || landed)) return tr("both ships must be in flight");
  return {};
}

void apply(World& world, const TakeHelm& command) {
  if (command.ship == world.player) return;
  end_voyage(world);
  world.player = command.ship;
  Ship& ship = world.ships[command.ship.slot];
  if (ship.side == kNoSide) ship.side = kPlayerSide;
  if (ship.ai) apply(world, SetControls{command.ship});
}

}  // namespace towline
