#include "sim/towing/rig.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "physics/body/body_point.hpp"
#include "physics/rope/rigs.hpp"
#include "physics/rope/rope.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

constexpr std::size_t kMaxPushes = 10'000;

void give_impulse(Bodies& bodies, BodyIndex i, Vec2 impulse, double angular_impulse) {
  bodies.vel.set(i, shortened(bodies.vel[i] + impulse / bodies.mass[i], kVelocityRange.high));
  bodies.still_ticks[i] = 0;
  if (angular_impulse == 0 || bodies.free_spin[i] == 0) return;
  const double spin = bodies.spin[i] + angular_impulse / inertia_of(bodies, i);
  bodies.spin[i] = std::clamp(spin, to_radians(kSpinRange.low), to_radians(kSpinRange.high));
}

double moment_of(const World& world, ShipId ship, Vec2 impulse, std::optional<Vec2> at) {
  return at ? cross(*at - world.bodies.pos[ship.slot], impulse) : 0;
}

/// Lets go the lines that would drag a fixed object along with `ship`.
void cast_off_moorings(World& world, ShipId ship) {
  const auto stays = [&](ShipId end) { return end != ship && world.bodies.fixed[end.slot] != 0; };
  std::vector<ShipId> moving{ship};
  for (std::size_t next = 0; next < moving.size(); ++next) {
    for (const TetherId id : tethers_on(world, moving[next])) {
      const Tether& tether = world.tethers[id.slot];
      const ShipId other = tether.a == moving[next] ? tether.b : tether.a;
      if (stays(other)) {
        remove_tether(world, id);
      } else if (std::ranges::count(moving, other) == 0) {
        moving.push_back(other);
      }
    }
  }
}

}  // namespace

void move_rig(World& world, ShipId ship, Vec2 pos, Vec2 vel) {
  Bodies& bodies = world.bodies;
  if (bodies.fixed[ship.slot] != 0) vel = {};
  if (pos != bodies.pos[ship.slot] || vel != bodies.vel[ship.slot]) cast_off_moorings(world, ship);
  const Rig rig = rig_around(world.ropes, ship.slot);
  shift_rig(bodies, world.ropes, rig, pos - bodies.pos[ship.slot], vel - bodies.vel[ship.slot]);
  // The last positions are moved too, so that the rig is not drawn sliding to its new place.
  for (const BodyIndex body : rig.bodies) bodies.last_pos.set(body, bodies.pos[body]);
  for (const std::uint32_t rope : rig.ropes) {
    for (RopeNode& node : world.ropes[rope].nodes) node.last_pos = node.pos;
  }
  world.radar_stale = true;
}

double tow_mass(const World& world) {
  double mass = 0;
  for (const BodyIndex i : rig_around(world.ropes, world.player.slot).bodies)
    mass +=
        i != world.player.slot && world.bodies.fixed[i] == 0 && !world.ships[i].is_crewed() ? world.bodies.mass[i] : 0;
  return mass;
}

Refusal check(const World& world, const Place& command) {
  const BodyIndex i = command.ship.slot;
  const bool moves = command.pos && *command.pos != world.bodies.pos[i];
  return moves && world.bodies.fixed[i] != 0 ? tr("it cannot be moved") : Refusal();
}

void apply(World& world, const Place& command) {
  Bodies& bodies = world.bodies;
  const BodyIndex i = command.ship.slot;
  move_rig(world, command.ship, command.pos.value_or(bodies.pos[i]), command.vel.value_or(bodies.vel[i]));
  if (command.heading) bodies.heading[i] = bodies.last_heading[i] = wrap_angle(*command.heading);
}

Refusal check(const World& world, const Push& command) {
  return world.bodies.fixed[command.ship.slot] != 0 ? tr("it cannot be moved") : Refusal();
}

void apply(World& world, const Push& command) {
  give_impulse(world.bodies, command.ship.slot, command.impulse,
               moment_of(world, command.ship, command.impulse, command.at));
}

Refusal check(const World& world, const PushSteadily& command) {
  if (world.pushes.size() >= kMaxPushes) return tr("the limit of {} steady pushes is reached", number_text(kMaxPushes));
  return check(world, Push{command.ship});
}

void apply(World& world, const PushSteadily& command) {
  const Vec2 force = command.impulse / command.seconds;
  world.pushes.push_back(
      {command.ship, force, moment_of(world, command.ship, force, command.at), world.time() + command.seconds});
}

void update_pushes(World& world) {
  std::erase_if(world.pushes,
                [&](const SteadyPush& push) { return !world.alive(push.ship) || push.until <= world.time(); });
  for (const SteadyPush& push : world.pushes) {
    const double time = std::min(world.dt(), push.until - world.time());
    if (world.bodies.fixed[push.ship.slot] == 0)
      give_impulse(world.bodies, push.ship.slot, push.force * time, push.torque * time);
  }
}

}  // namespace towline
