#include "sim/flight/controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/assert.hpp"
#include "core/maths.hpp"
#include "sim/flight/hull.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// A ship that the autopilot hands back slower than this, in m/s, has no speed to lose.
constexpr double kCoastingSpeed = 1;

Assist assist_in_use(const Ship& ship) {
  if (ship.disabled) return Assist::kOff;
  if (ship.autopilot) return Assist::kStabilized;
  return ship.coasting && ship.assist == Assist::kMatch ? Assist::kDrift : ship.assist;
}

/// A berth that has hold of the rig overrides the thrusters. The Match assist takes its input as a share of `vmax` in
/// the ship's frame, so the velocity of a ship that it is matching is added in that form.
Vec2 player_input(const World& world, Vec2 asked) {
  if (world.career && world.career->settling) return {};
  const Bodies& bodies = world.bodies;
  const BodyIndex i = world.player.slot;
  if (!world.alive(world.matched) || bodies.assist[i] != Assist::kMatch || world.ships[i].disabled ||
      bodies.vmax[i] == 0)
    return asked;
  const Vec2 target_vel = unrotate(bodies.vel[world.matched.slot], direction(bodies.heading[i]));
  return shortened(shortened(asked, 1) + target_vel / bodies.vmax[i], 1);
}

}  // namespace

void apply_controls(World& world, ShipId id) {
  TOWLINE_ASSERT(world.exists(id));
  Ship& ship = world.ships[id.slot];
  Bodies& bodies = world.bodies;
  const OutfitDef* burner = ship.boosting ? first_outfit(ship, OutfitKind::kAfterburner) : nullptr;
  bodies.forward_thrust[id.slot] = ship.stats.thrust * (burner != nullptr ? burner->afterburner.thrust : 1);
  bodies.vmax[id.slot] = ship.stats.speed * (burner != nullptr ? burner->afterburner.speed : 1);
  if (ship.controls.thrust != 0 || ship.controls.strafe != 0 || ship.boosting) ship.coasting = false;
  bodies.assist[id.slot] = assist_in_use(ship);
  bodies.input.set(id.slot,
                   ship.disabled ? Vec2{} : Vec2{ship.boosting ? 1 : ship.controls.thrust, ship.controls.strafe});
  if (!ship.disabled) bodies.spin[id.slot] = ship.controls.turn * to_radians(ship.stats.turn);
  if (id == world.player) bodies.input.set(id.slot, player_input(world, bodies.input[id.slot]));
}

void end_voyage(World& world) {
  if (!world.career || !std::exchange(world.career->voyage, std::nullopt) || !world.exists(world.player)) return;
  Ship& ship = world.ships[world.player.slot];
  ship.autopilot = false;
  ship.coasting = length(world.bodies.vel[world.player.slot]) > kCoastingSpeed;
  ship.controls = {.fire = ship.controls.fire, .secondary = ship.controls.secondary};
  apply_controls(world, world.player);
}

void stop_voyage(World& world, const Text& reason) {
  post_status(world, tr("Autopilot off: {}.", reason), true);
  end_voyage(world);
}

Refusal check(const World& /*world*/, const SetControls& command) {
  const Controls& controls = command.controls;
  for (const double axis : {controls.thrust, controls.strafe, controls.turn, controls.winch, controls.second_winch}) {
    if (!std::isfinite(axis)) return tr("controls must be finite");
  }
  return {};
}

void apply(World& world, const SetControls& command) {
  Controls controls = command.controls;
  for (double* axis : {&controls.thrust, &controls.strafe, &controls.turn, &controls.winch, &controls.second_winch}) {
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
  world.ships[command.ship.slot].coasting = false;
  apply_controls(world, command.ship);
}

Refusal check(const World& world, const TakeHelm& command) {
  const bool landed = world.career && !world.career->port.empty();
  if (command.ship != world.player && (!world.alive(command.ship) || landed)) return tr("both ships must be in flight");
  if (world.alive(command.ship) && world.ships[command.ship.slot].is_crewed()) return tr("a skipper is flying it");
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
