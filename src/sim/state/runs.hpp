#pragma once

#include <cstdint>
#include <memory>

#include "content/defs/course_def.hpp"
#include "content/defs/skirmish_def.hpp"
#include "sim/state/ship.hpp"

namespace towline {

/// The player's attempt at a course.
struct CourseRun {
  std::shared_ptr<const CourseDef> def;
  ShipId load;
  std::uint32_t tasks_done = 0;
  std::uint64_t ticks_held = 0;  ///< The ticks for which the present task's goal has stayed met.
  std::uint32_t gates_passed = 0;
  std::uint64_t ticks = 0;  ///< The ticks on the clock. The course's `clock` says what starts it.
  bool finished = false;

  /// The task to be done next, or null if none is left.
  [[nodiscard]] const CourseTask* task() const {
    return tasks_done < def->tasks.size() ? &def->tasks[tasks_done] : nullptr;
  }

  [[nodiscard]] bool bay_is_open() const { return task() == nullptr && gates_passed >= def->gates.size(); }

  /// The middle of the next gate, or of the bay.
  [[nodiscard]] Vec2 goal() const {
    return gates_passed < def->gates.size() ? def->gates[gates_passed].pos : def->bay.pos;
  }
};

template <class Visit>
void fields(CourseRun& run, Visit& visit) {
  visit("def", run.def);
  visit("load", run.load);
  visit("tasks_done", run.tasks_done);
  visit("ticks_held", run.ticks_held);
  visit("gates_passed", run.gates_passed);
  visit("ticks", run.ticks);
  visit("finished", run.finished);
}

/// The player's attempt at a skirmish.
struct SkirmishRun {
  std::shared_ptr<const SkirmishDef> def;
  std::uint32_t waves_sent = 0;
  int enemies = 0;  ///< How many enemies are still in the fight.
  double started_at = 0;
  double last_enemy_at = 0;
  bool won = false;
};

template <class Visit>
void fields(SkirmishRun& run, Visit& visit) {
  visit("def", run.def);
  visit("waves_sent", run.waves_sent);
  visit("enemies", run.enemies);
  visit("started_at", run.started_at);
  visit("last_enemy_at", run.last_enemy_at);
  visit("won", run.won);
}

}  // namespace towline
