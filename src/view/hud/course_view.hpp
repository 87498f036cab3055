#pragma once

#include <string>
#include <vector>

#include "view/hud/markers.hpp"

namespace towline {

/// The route, the gates, the bay and the steering cue. It adds the next goal, and a load that is loose, to `waypoints`.
void draw_course(const Frame& frame, const CourseView& course, std::vector<Waypoint>& waypoints);

/// The clock and the gates passed. Returns the area that it covers.
Rect draw_course_panel(const Frame& frame, const CourseView& course);

/// "1:07.3".
std::string clock_text(double seconds);

struct Medal {
  const char* name;
  double time;
  Colour colour;
};

/// The medals that a course gives, best first.
std::vector<Medal> medals_of(const CourseDef& course);

}  // namespace towline
