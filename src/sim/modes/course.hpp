#pragma once

#include "content/defs/course_def.hpp"
#include "sim/state/ship.hpp"

namespace towline {

/// The player's attempt at a course.
struct CourseRun {
  std::shared_ptr<const CourseDef> def;
  ShipId load;
  std::uint32_t gates_passed = 0;
  std::uint64_t ticks = 0;  ///< On the clock, which starts when the load is first hooked or moved.
  bool finished = false;

  /// The middle of the next gate, or of the bay.
  [[nodiscard]] Vec2 goal() const {
    return gates_passed < def->gates.size() ? def->gates[gates_passed].pos : def->bay.pos;
  }
};

template <class Visit>
void fields(CourseRun& run, Visit& visit) {
  visit("def", run.def);
  visit("load", run.load);
  visit("gates_passed", run.gates_passed);
  visit("ticks", run.ticks);
  visit("finished", run.finished);
}

/// Sets out a course in an empty world, with the player on it.
void lay_out_course(World& world, const std::shared_ptr<const CourseDef>& course);

/// The change of velocity that would put the player's tow on its way to the next goal at the course's pace. Zero when
/// the player has no line on the load, or the bay has it.
Vec2 steering_cue(const World& world, const CourseRun& run);

/// Runs the clock, the gates and the bay's field for one tick.
void update_course(World& world);

}  // namespace towline
