#pragma once

#include <array>
#include <memory>

#include "content/defs/course_def.hpp"
#include "sim/state/command.hpp"
#include "sim/state/runs.hpp"

namespace towline {

/// The change of velocity that would put the player's tow on its way to the next goal at the course's pace. Zero when
/// the player has no line on the load, a task is still to be done, or the bay has the load.
Vec2 steering_cue(const World& world, const CourseRun& run);

/// Runs the clock, the tasks, the gates and the bay's field for one tick.
void update_course(World& world);

/// Event: `ship`, the course's load, passed a gate, or a task was done.
struct GatePassed {
  ShipId ship;
  Vec2 pos;
  double radius = 0;  ///< Half the gate's width.
};

/// Clears the world, and starts the player on a course.
struct BeginCourse {
  static constexpr std::array kForm{"begin_course", "course"};
  std::shared_ptr<const CourseDef> course;

  [[nodiscard]] bool valid() const { return course != nullptr; }
};
inline Refusal check(const World& /*world*/, const BeginCourse& /*command*/) { return {}; }
Outcome apply(World& world, const BeginCourse& command);

}  // namespace towline
