#include "sim/modes/course_tasks.hpp"

#include <algorithm>
#include <cmath>

#include "core/assert.hpp"
#include "core/maths.hpp"
#include "sim/state/world.hpp"
#include "sim/terrain/terrain.hpp"
#include "sim/towing/tethers.hpp"

namespace towline {
namespace {

TaskProgress wrap_progress(const World& world, const CourseRun& run, const CourseTask& task) {
  const ShipId structure = course_structure(world, task.structure);
  // A structure that has been destroyed must not leave the course impossible to finish.
  if (!world.alive(structure)) return {.met = true};
  double greatest = 0;
  for (const TetherId line : tethers_on(world, run.load)) {
    double bend = 0;
    for (const Wrap& wrap : world.ropes[line.slot].wraps)
      bend += wrap.body == structure.slot ? std::abs(wrap.angle) : 0;
    greatest = std::max(greatest, to_degrees(bend));
  }
  return {greatest >= task.angle, greatest, bound_of(world.bodies, structure.slot), world.bodies.pos[structure.slot]};
}

TaskProgress steady_progress(const World& world, const CourseRun& run, const CourseTask& task) {
  const double spin = std::abs(to_degrees(world.bodies.spin[run.load.slot]));
  return {spin < task.spin, spin, bound_of(world.bodies, run.load.slot)};
}

TaskProgress cut_progress(const World& /*world*/, const CourseRun& /*run*/, const CourseTask& /*task*/) { return {}; }

}  // namespace

TaskProgress task_progress(const World& world, const CourseRun& run) {
  TOWLINE_ASSERT(run.task() != nullptr && world.alive(run.load));
  const CourseTask& task = *run.task();
  switch (task.kind) {
    case TaskKind::kWrap:
      return wrap_progress(world, run, task);
    case TaskKind::kSteady:
      return steady_progress(world, run, task);
    case TaskKind::kCut:
      break;
  }
  return cut_progress(world, run, task);
}

}  // namespace towline
