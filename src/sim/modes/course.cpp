#include "sim/modes/course.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "sim/modes/new_game.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

/// The cue asks for braking only above this many times the pace.
constexpr double kPaceLeeway = 1.2;

ShipId place(World& world, const Placement& placement) {
  return add_ship(world, {.def = placement.object,
                          .pos = placement.pos,
                          .heading = to_radians(placement.heading),
                          .spin = to_radians(placement.spin)});
}

bool passes(const Gate& gate, Vec2 from, Vec2 to) {
  const Vec2 through = direction(to_radians(gate.heading));
  from = unrotate(from - gate.pos, through);
  to = unrotate(to - gate.pos, through);
  return (from.x < 0) != (to.x < 0) && std::abs(mix(from.y, to.y, from.x / (from.x - to.x))) <= gate.width / 2;
}

}  // namespace

Vec2 steering_cue(const World& world, const CourseRun& run) {
  const auto towing = [&](const Tether& tether) { return tether.a == world.player && tether.b == run.load; };
  if (!std::ranges::any_of(world.tethers, towing)) return {};
  const Bodies& bodies = world.bodies;
  const BodyIndex tug = world.player.slot;
  const BodyIndex load = run.load.slot;
  const Vec2 way = run.goal() - bodies.pos[load];
  if (run.gates_passed == run.def->gates.size() && length(way) < run.def->bay.radius) return {};
  // Steering the centre of mass, which the line cannot jerk, keeps the cue steady while the two swing.
  const Vec2 vel = mix(bodies.vel[load], bodies.vel[tug], bodies.mass[tug] / (bodies.mass[tug] + bodies.mass[load]));
  return unit(way) * std::clamp(dot(vel, unit(way)), run.def->pace, run.def->pace * kPaceLeeway) - vel;
}

void update_course(World& world) {
  if (!world.course || !world.alive(world.course->load)) return;
  CourseRun& run = *world.course;
  Bodies& bodies = world.bodies;
  const BodyIndex load = run.load.slot;
  const Vec2 vel = bodies.vel[load];
  if (!run.finished && (run.ticks > 0 || vel != Vec2{} || !tethers_on(world, run.load).empty())) ++run.ticks;

  if (run.gates_passed < run.def->gates.size()) {
    if (!passes(run.def->gates[run.gates_passed], bodies.last_pos[load], bodies.pos[load])) return;
    world.events.emplace_back(GatePassed{run.load, run.goal(), run.def->gates[run.gates_passed].width / 2});
    ++run.gates_passed;
  } else if (const Bay& bay = run.def->bay; distance(bodies.pos[load], bay.pos) <= bay.radius) {
    bodies.vel.add(load, -shortened(vel, bay.braking * world.dt()));
    run.finished = run.finished || (run.ticks > 0 && length(vel) < bay.speed);
  }
}

Outcome apply(World& world, const BeginCourse& command) {
  const auto& course = command.course;
  clear_world(world);
  world.system = course->system;
  spawn_player(world, course->ship, course->pos, course->heading);
  world.course = {course, place(world, course->load)};
  for (const Placement& obstacle : course->obstacles) place(world, obstacle);
  return {.ship = world.player};
}

}  // namespace towline
