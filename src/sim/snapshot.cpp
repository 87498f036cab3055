#include "sim/snapshot.hpp"

#include "core/maths.hpp"
#include "physics/drive.hpp"
#include "sim/world.hpp"

namespace towline {
namespace {

Vec2 burn_of(const Bodies& bodies, BodyIndex i) {
  const Drive drive = drive_of(bodies, i);
  const Vec2 push = thruster_acceleration(drive, direction(bodies.heading[i]), bodies.vel[i]);
  const auto share = [](double part, double whole) { return whole > 0 ? part / whole : 0; };
  return {share(push.x, push.x >= 0 ? drive.forward : drive.reverse), share(push.y, drive.strafe)};
}

ShipView view_ship(const World& world, BodyIndex i) {
  const Bodies& bodies = world.bodies;
  const Ship& ship = world.ships[i];
  return {.id = world.ship_slots.id_at(i),
          .def = ship.def,
          .last_pos = bodies.last_pos[i],
          .pos = bodies.pos[i],
          .vel = bodies.vel[i],
          .last_heading = bodies.last_heading[i],
          .heading = bodies.heading[i],
          .burn = burn_of(bodies, i),
          .disabled = ship.disabled};
}

PlayerView view_player(const World& world) {
  const BodyIndex i = world.player.slot;
  PlayerView player{.ship = view_ship(world, i),
                    .assist = world.ships[i].assist,
                    .arriving = world.bodies.arriving[i] != 0,
                    .vmax = world.bodies.vmax[i],
                    .top_speed = top_speed(world.bodies, i)};
  append_body(player.rig, world.bodies, i);
  return player;
}

}  // namespace

Snapshot take_snapshot(const World& world) {
  Snapshot snapshot{.tick = world.tick, .time = world.time(), .dt = world.dt(), .system = world.system};
  snapshot.ships.reserve(world.ship_slots.used());
  for (BodyIndex i = 0; i < world.ship_slots.size(); ++i) {
    if (world.ship_slots.in_use(i)) snapshot.ships.push_back(view_ship(world, i));
  }
  if (world.alive(world.player)) snapshot.player = view_player(world);
  return snapshot;
}

}  // namespace towline
