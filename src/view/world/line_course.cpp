#include "view/world/line_course.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "physics/rope/path.hpp"

namespace towline {
namespace {

constexpr double kCourseStep = to_radians(12);

/// No more turns than this are told apart on one hull.
constexpr double kMostTurnsShown = 6;

/// Returns how far the line is bent round the body of wrap `k`, from there until it leaves that body.
double angle_still_to_wind(std::span<const Wrap> wraps, std::size_t k) {
  double angle = 0;
  for (std::size_t i = k; i < wraps.size() && wraps[i].body == wraps[k].body; ++i) angle += wraps[i].angle;
  return angle;
}

/// The turns nearest to the load were wound first, so they lie innermost.
double standoff(double still_to_wind, double thickness) {
  return thickness * (0.5 + 1.15 * std::clamp(still_to_wind / kTau - 0.25, 0.0, kMostTurnsShown));
}

}  // namespace

std::vector<Wrap> wraps_at(const Rope& rope, double blend) {
  std::vector<Wrap> wraps = rope.wraps;
  for (Wrap& wrap : wraps) wrap.pos = mix(wrap.last_pos, wrap.pos, blend);
  return wraps;
}

std::vector<CoursePoint> lay_course(Vec2 a, std::span<const Wrap> wraps, Vec2 b, BodyIndex load, double thickness) {
  std::vector<CoursePoint> course{{a}};
  const auto add = [&](Vec2 pos, bool loose) {
    course.push_back({pos, course.back().along + distance(course.back().pos, pos), loose});
  };
  for (std::size_t k = 0; k < wraps.size(); ++k) {
    const Wrap& wrap = wraps[k];
    const Vec2 arriving = span_of(a, wraps, b, k).along;
    // The angle was measured at the end of the tick, so it gives only the number of whole turns in this frame.
    const double turned = wrap.side * angle_of(unrotate(span_of(a, wraps, b, k + 1).along, arriving));
    const double whole = std::max(wrap.angle + wrap_angle(turned - wrap.angle), 0.0);
    const double angle = whole - kTau * std::max(std::floor(whole / kTau) - kMostTurnsShown, 0.0);
    const double after = angle_still_to_wind(wraps, k) - wrap.angle;
    const int steps = std::max(static_cast<int>(std::ceil(angle / kCourseStep)), 1);
    for (int i = 0; i <= steps; ++i) {
      const double so_far = angle * i / steps;
      const Vec2 outward = rotate(left_of(arriving) * -wrap.side, direction(wrap.side * so_far));
      add(wrap.pos + outward * (wrap.radius + standoff(after + angle - so_far, thickness)),
          i == 0 && (k == 0 || wraps[k - 1].body != wrap.body));
    }
  }
  add(b, wraps.empty() || wraps.back().body != load);
  return course;
}

}  // namespace towline
