#pragma once

#include <optional>

#include "sim/state/runs.hpp"

namespace towline {

/// Says how a course's present task stands.
struct TaskProgress {
  bool met = false;
  /// What the task measures: the line's bend in degrees, the load's spin in °/s, or the share of the seam that is cut.
  double figure = 0;
  double radius = 0;        ///< The size of the thing that the task is done to.
  std::optional<Vec2> pos;  ///< Where the task is to be done, if that is not simply at the load.
};

/// The run must have a task left, and its load must be in play.
TaskProgress task_progress(const World& world, const CourseRun& run);

}  // namespace towline
