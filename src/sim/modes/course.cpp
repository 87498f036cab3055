#include "sim/modes/course.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "physics/forces/fields.hpp"
#include "sim/modes/course_tasks.hpp"
#include "sim/modes/new_game.hpp"
#include "sim/ships/spawning.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/terrain.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

/// The cue asks for braking only above this many times the pace.
constexpr double kPaceLeeway = 1.2;

/// The cue asks for this share of the pace while the line is bent.
constexpr double kBentPace = 0.7;

/// The cue also asks for what wells and currents will take away in this many seconds.
constexpr double kCueLead = 1;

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

bool starts_clock(const World& world, const CourseRun& run) {
  if (!tethers_on(world, run.load).empty()) return true;
  if (run.def->clock == CourseStart::kLoad) return world.bodies.vel[run.load.slot] != Vec2{};
  if (!world.alive(world.player)) return false;
  // Turning is free, so that the pilot can look about.
  const Controls& controls = world.ships[world.player.slot].controls;
  return controls != Controls{.turn = controls.turn} || !world.harpoons.empty();
}

bool has_section(const ShipDef& hull, const std::string& id) {
  return std::ranges::count(hull.sections, id, &Section::id) > 0;
}

/// The heaviest piece of a load that comes apart keeps its id, but the course may want another. That piece has only
/// just been parted from it, so it is the nearest of its kind.
void follow_section(const World& world, CourseRun& run) {
  const ShipDef& load = *world.ships[run.load.slot].def;
  if (run.def->section.empty() || has_section(load, run.def->section)) return;
  const Vec2 here = world.bodies.pos[run.load.slot];
  double nearest = HUGE_VAL;
  run.load = {};
  for (const ShipId id : world.in_play()) {
    const ShipDef& other = *world.ships[id.slot].def;
    const double apart = distance(world.bodies.pos[id.slot], here);
    if (!other.piece || other.piece->fragment || other.whole().id != load.whole().id ||
        !has_section(other, run.def->section) || apart >= nearest)
      continue;
    nearest = apart;
    run.load = id;
  }
}

void update_task(World& world, CourseRun& run) {
  const TaskProgress progress = task_progress(world, run);
  run.ticks_held = progress.met ? run.ticks_held + 1 : 0;
  if (static_cast<double>(run.ticks_held) <= run.task()->hold * world.tick_rate) return;
  const BodyIndex load = run.load.slot;
  world.events.emplace_back(
      GatePassed{run.load, progress.pos.value_or(world.bodies.pos[load]), 2 * world.bodies.radius[load]});
  ++run.tasks_done;
  run.ticks_held = 0;
}

}  // namespace

Vec2 steering_cue(const World& world, const CourseRun& run) {
  const auto towing = [&](const Tether& tether) { return tether.a == world.player && tether.b == run.load; };
  if (run.task() != nullptr || !std::ranges::any_of(world.tethers, towing)) return {};
  const Bodies& bodies = world.bodies;
  const BodyIndex tug = world.player.slot;
  const BodyIndex load = run.load.slot;
  // A line that is bent round something leads the load by itself, and needs only a steady pull.
  for (const TetherId line : tethers_on(world, world.player)) {
    for (const Wrap& wrap : world.ropes[line.slot].wraps) {
      if (wrap.body != load) return unit(run.goal() - wrap.pos) * (run.def->pace * kBentPace) - bodies.vel[tug];
    }
  }
  const Vec2 way = run.goal() - bodies.pos[load];
  if (run.bay_is_open() && length(way) < run.def->bay.radius) return {};
  // Steering the centre of mass, which the line cannot jerk, keeps the cue steady while the two swing.
  const Vec2 vel = mix(bodies.vel[load], bodies.vel[tug], bodies.mass[tug] / (bodies.mass[tug] + bodies.mass[load]));
  const Vec2 drift = field_acceleration(world.force_fields, bodies.pos[load], vel) * kCueLead;
  return unit(way) * std::clamp(dot(vel, unit(way)), run.def->pace, run.def->pace * kPaceLeeway) - vel - drift;
}

void update_course(World& world) {
  if (world.course && world.alive(world.course->load)) follow_section(world, *world.course);
  if (!world.course || !world.alive(world.course->load)) return;
  CourseRun& run = *world.course;
  Bodies& bodies = world.bodies;
  const BodyIndex load = run.load.slot;
  const Vec2 vel = bodies.vel[load];
  if (!run.finished && (run.ticks > 0 || starts_clock(world, run))) ++run.ticks;

  if (run.task() != nullptr) {
    update_task(world, run);
  } else if (run.gates_passed < run.def->gates.size()) {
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
  update_terrain(world);
  return {.ship = world.player};
}

}  // namespace towline
