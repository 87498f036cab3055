#include "sim/snapshot.hpp"

#include "core/maths.hpp"
#include "physics/drive.hpp"
#include "sim/tow_view.hpp"
#include "sim/world.hpp"

namespace towline {
namespace {

Vec2 burn_of(const Bodies& bodies, BodyIndex i) {
  const Drive drive = drive_of(bodies, i);
  const Vec2 push = thruster_acceleration(drive, direction(bodies.heading[i]), bodies.vel[i]);
  const auto share = [](double part, double whole) { return whole > 0 ? part / whole : 0; };
  return Vec2{share(push.x, push.x >= 0 ? drive.forward : drive.reverse), share(push.y, drive.strafe)} *
         (1 - bodies.spared[i]);
}

PlayerView view_player(const World& world) {
  const BodyIndex i = world.player.slot;
  return {.ship = view_ship(world, i),
          .assist = world.ships[i].assist,
          .tow_assist = world.ships[i].tow_assist,
          .arriving = world.bodies.arriving[i] != 0,
          .vmax = world.bodies.vmax[i],
          .top_speed = top_speed(world.bodies, i)};
}

CourseView view_course(const World& world, const CourseRun& run) {
  CourseView course{run, static_cast<double>(run.ticks) / world.tick_rate};
  if (world.alive(run.load)) course.load = view_ship(world, run.load.slot);
  course.hooked = !tethers_on(world, run.load).empty();
  course.cue = steering_cue(world, run);
  return course;
}

}  // namespace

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
          .disabled = ship.disabled,
          .armour = ship.armour,
          .shield = ship.shield};
}

Snapshot take_snapshot(const World& world) {
  Snapshot snapshot{.tick = world.tick, .time = world.time(), .dt = world.dt(), .system = world.system};
  snapshot.ships.reserve(world.ship_slots.used());
  for (const ShipId id : world.ship_slots) snapshot.ships.push_back(view_ship(world, id.slot));
  if (world.alive(world.player)) snapshot.player = view_player(world);
  snapshot.had_player = static_cast<bool>(world.player);
  if (world.course) snapshot.course = view_course(world, *world.course);
  view_towing(world, snapshot);
  return snapshot;
}

}  // namespace towline
