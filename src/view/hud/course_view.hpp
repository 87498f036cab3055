#pragma once

#include <optional>
#include <vector>

#include "view/hud/markers.hpp"

namespace towline {

/// Draws the route, the gates, the bay and the steering cue. Adds the next goal, and a load that is loose, to
/// `waypoints`.
void draw_course(const Frame& frame, const CourseView& course, std::vector<Waypoint>& waypoints);

/// Draws the green pointer beside a ship, which asks for this change of velocity.
void draw_steering_cue(const Frame& frame, const ShipView& ship, Vec2 cue);

/// Marks the task that is to be done next, if there is one. It goes over the ships.
void draw_course_task(const Frame& frame, const CourseView& course);

/// Draws the clock, the tasks done, the gates passed and the player's best time. Returns the area that it covers.
Rect draw_course_panel(const Frame& frame, const CourseView& course, std::optional<double> best_time);

/// Returns minutes, seconds and tenths, as in "1:07.3".
Text clock_text(double seconds);

struct Medal {
  Text name;
  Text award;   ///< The sentence that says that the medal was won.
  double time;  ///< The slowest time that wins the medal, in seconds.
  Colour colour;
};

/// The medals that a course gives, best first.
std::vector<Medal> medals_of(const CourseDef& course);

}  // namespace towline
