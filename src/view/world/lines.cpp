#include "view/world/lines.hpp"

#include <algorithm>
#include <span>

#include "physics/rope/path.hpp"
#include "sim/towing/harpoons.hpp"
#include "sim/towing/tethers.hpp"
#include "view/frame/theme.hpp"
#include "view/world/line_course.hpp"

namespace towline {
namespace {

/// The length of one twist of the texture, in points.
constexpr double kTwist = 7;
constexpr int kMaxJoints = 700;

constexpr double kCurlLength = 46;  // m of line in one curl
constexpr double kWhipTime = 0.9;   // s
constexpr double kRewindTime = 0.45;

struct LineStyle {
  Colour colour;
  double width = 0;  ///< In points.
  double glow = 0;
};

LineStyle line_style_for(const Frame& frame, double strain) {
  const double width = std::clamp(3.6 * frame.view.zoom, 2.6, 9.0);
  return {strain_colour(strain), width * mix(1, 0.75, clamp01(strain)), mix(0.25, 0.55, clamp01(strain * 2))};
}

/// Skins a strip to joints in the world. Each joint's frame comes from the links on either side of it.
void draw_strip(const Frame& frame, std::span<const Vec2> joints, const LineStyle& style) {
  std::vector<Vec2> points;
  for (const Vec2 joint : joints) points.push_back(frame.view.to_screen(joint));
  const auto side = [&](std::size_t i) {
    return left_of(unit(points[std::min(i + 1, points.size() - 1)] - points[i > 0 ? i - 1 : 0]));
  };
  const auto skin = [&](const Paint& paint, double half_width, Colour colour, double from_u, double to_u) {
    for (std::size_t i = 1; i < points.size(); ++i) {
      const Vec2 near = side(i - 1) * half_width;
      const Vec2 far = side(i) * half_width;
      frame.canvas.quad(paint, {{{points[i - 1] - near, colour, {from_u, 0}},
                                 {points[i] - far, colour, {to_u, 0}},
                                 {points[i] + far, colour, {to_u, 1}},
                                 {points[i - 1] + near, colour, {from_u, 1}}}});
    }
  };
  skin({&frame.sprites.glow, Blend::kAdd}, style.width * 3.4, faded(style.colour, style.glow), 0.5, 0.5);
  skin({&frame.sprites.rope}, style.width * 0.75, style.colour, 0, 1);
}

int joints_for(const Frame& frame, double length) {
  // In whole doublings of the zoom, so that the twists do not crawl as the camera moves.
  const double twist = kTwist / std::exp2(std::round(std::log2(frame.view.zoom)));
  return std::clamp(static_cast<int>(length / twist), 4, kMaxJoints);
}

Vec2 catmull_rom(Vec2 before, Vec2 from, Vec2 to, Vec2 after, double t) {
  const Vec2 start = (to - before) / 2;
  const Vec2 end = (after - from) / 2;
  return from + (start + ((to - from) * 3 - start * 2 - end + (start + end - (to - from) * 2) * t) * t) * t;
}

/// A line's ends and nodes as they are in this frame, each with its distance from `a` along the unstretched line.
struct Spine {
  std::vector<Vec2> points;
  std::vector<double> along;
  std::vector<double> slack;  ///< The share of its length that the line near each point has to spare.
};

Spine spine_of(const Frame& frame, const LineView& line) {
  const Rope& rope = line.rope;
  Spine spine{{frame.point_on(line.a, rope.a.anchor / line.a.def->radius)}, {0}};
  for (const RopeNode& node : rope.nodes) {
    spine.points.push_back(mix(node.last_pos, node.pos, frame.blend));
    spine.along.push_back(spine.along.back() + node.rest);
  }
  spine.points.push_back(frame.point_on(line.b, rope.b.anchor / line.b.def->radius));
  spine.along.push_back(rope.length);

  const std::size_t last = spine.points.size() - 1;
  for (std::size_t i = 0; i <= last; ++i) {
    const std::size_t from = i > 2 ? i - 2 : 0;
    const std::size_t to = std::min(i + 2, last);
    double spanned = 0;
    for (std::size_t j = from; j < to; ++j) spanned += distance(spine.points[j], spine.points[j + 1]);
    spine.slack.push_back(clamp01(1 - spanned / (spine.along[to] - spine.along[from])));
  }

  // The line pulls through a powered ship's centre but is drawn from its tow point. The difference is spread along it.
  const Vec2 a_shift = frame.point_on(line.a, line.drawn_a) - spine.points.front();
  const Vec2 b_shift = frame.point_on(line.b, line.drawn_b) - spine.points.back();
  for (std::size_t i = 0; i <= last; ++i) spine.points[i] += mix(a_shift, b_shift, spine.along[i] / rope.length);
  return spine;
}

/// A line with the share `slack` of its length to spare lies in curls of about that length. This returns how far they
/// take it to one side, at `from_end` metres from end `b`.
double curl_at(const Frame& frame, double from_end, double slack) {
  const double curl = kCurlLength / kPi * std::sqrt(slack) * 0.8;
  const double phase = from_end / kCurlLength * kTau;
  return curl * (direction(phase + frame.time() * 1.1).y * 0.75 + direction(phase * 0.43 - frame.time() * 0.7).y * 0.5);
}

/// The joints of a wrapped line. Those from `first_bend` to `last_bend` run from the first wrap to the last.
struct WrappedJoints {
  std::vector<Vec2> joints;
  std::size_t first_bend = 0;
  std::size_t last_bend = 0;
};

/// The nodes are too far apart to show a corner, so a wrapped line is drawn along its path. Its slack lies in curls in
/// the open spans, which die away toward each wrap so that they stay out of the hull.
WrappedJoints wrapped_joints(const Frame& frame, const LineView& line, const LineStyle& style) {
  const Rope& rope = line.rope;
  const std::vector<CoursePoint> course =
      lay_course(frame.point_on(line.a, line.drawn_a), wraps_at(rope, frame.blend),
                 frame.point_on(line.b, line.drawn_b), rope.b.body, style.width * 1.3 / frame.view.zoom);
  const auto end_of = [](const ShipView& ship, const RopeEnd& end) {
    return ship.pos + rotate(end.anchor, direction(ship.heading));
  };
  const double spare =
      std::max(rope.length - path_length(end_of(line.a, rope.a), rope.wraps, end_of(line.b, rope.b)), 0.0);
  double open = 1;
  for (std::size_t i = 1; i < course.size(); ++i) open += course[i].loose ? course[i].along - course[i - 1].along : 0;
  const double slack = spare / (open + spare);
  const double total = course.back().along;
  const double step = std::max(total, 1.0) / joints_for(frame, total);

  WrappedJoints laid{{course[0].pos}};
  for (std::size_t i = 1; i < course.size(); ++i) {
    const CoursePoint& from = course[i - 1];
    const CoursePoint& to = course[i];
    const double size = to.along - from.along;
    const int count = std::max(static_cast<int>(size / step), 1);
    const Vec2 across = left_of(unit(to.pos - from.pos));
    for (int joint = 1; joint <= count; ++joint) {
      const double along = size * joint / count;
      const double pinned = to.loose ? smoothstep(0, kCurlLength / 2, std::min(along, size - along)) : 0;
      laid.joints.push_back(mix(from.pos, to.pos, 1.0 * joint / count) +
                            across * (curl_at(frame, total - from.along - along, slack) * pinned));
    }
    if (i == 1) laid.first_bend = laid.joints.size() - 1;
    if (i + 1 < course.size() || !to.loose) laid.last_bend = laid.joints.size() - 1;
  }
  return laid;
}

/// Draws the part of a wrapped line that goes over the hulls, or else the two ends, which go under them.
void draw_wrapped_line(const Frame& frame, const LineView& line, bool over_hulls) {
  if (!frame.view.sees(mix(line.a.pos, line.b.pos, 0.5), line.rope.length + line.b.def->radius)) return;
  const LineStyle style = line_style_for(frame, line.strain);
  const WrappedJoints laid = wrapped_joints(frame, line, style);
  const std::span joints(laid.joints);
  if (over_hulls)
    return draw_strip(frame, joints.subspan(laid.first_bend, laid.last_bend - laid.first_bend + 1), style);
  draw_strip(frame, joints.first(laid.first_bend + 1), style);
  draw_strip(frame, joints.subspan(laid.last_bend), style);
}

void draw_line(const Frame& frame, const LineView& line) {
  if (!line.rope.wraps.empty()) return draw_wrapped_line(frame, line, false);
  const double length = line.rope.length;
  if (!frame.view.sees(mix(line.a.pos, line.b.pos, 0.5), length)) return;
  const Spine spine = spine_of(frame, line);
  const std::size_t last = spine.points.size() - 1;
  const int count = joints_for(frame, length);
  std::vector<Vec2> joints;
  std::size_t link = 0;
  for (int joint = 0; joint <= count; ++joint) {
    const double along = length * joint / count;
    while (link + 1 < last && spine.along[link + 1] < along) ++link;
    const double t = (along - spine.along[link]) / (spine.along[link + 1] - spine.along[link]);
    const Vec2 before = spine.points[link > 0 ? link - 1 : 0];
    const Vec2 after = spine.points[std::min(link + 2, last)];
    const double pinned = smoothstep(0, kCurlLength / 3, std::min(along, length - along));
    const Vec2 across = left_of(unit(spine.points[std::min(link + 4, last)] - spine.points[link > 3 ? link - 3 : 0]));
    joints.push_back(catmull_rom(before, spine.points[link], spine.points[link + 1], after, t) +
                     across *
                         (curl_at(frame, length - along, mix(spine.slack[link], spine.slack[link + 1], t)) * pinned));
  }
  const LineStyle style = line_style_for(frame, line.strain);
  draw_strip(frame, joints, style);
}

/// A line that is fixed at `root` and free at the end of `reach`, with a wave running along it.
std::vector<Vec2> loose_end(const Frame& frame, Vec2 root, Vec2 reach, double waves, double height, double phase) {
  const int count = joints_for(frame, length(reach) + 4 * waves * height);
  std::vector<Vec2> joints;
  for (int joint = 0; joint <= count; ++joint) {
    const double along = 1.0 * joint / count;
    const Vec2 swing = direction(along * waves * kTau + phase) * (height * along);
    joints.push_back(root + reach * along + rotate({swing.x * 0.5, swing.y}, unit(reach)));
  }
  return joints;
}

void draw_harpoon(const Frame& frame, const HarpoonView& harpoon) {
  const Vec2 root = frame.point_on(harpoon.owner, harpoon.tow_point);
  const Vec2 head = mix(harpoon.last_pos, harpoon.pos, frame.blend);
  const double waves = distance(root, head) / 60;
  draw_strip(frame, loose_end(frame, head, root - head, waves, 5, -waves * kTau), line_style_for(frame, 0));
  const Vec2 at = frame.view.to_screen(head);
  const Vec2 way = ViewTransform::flipped(unit(head - root));
  frame.glow(at, 16, faded(theme::kAccent, 0.8));
  frame.canvas.fill(std::array{at + way * 7, at - way * 5 + left_of(way) * 4.5, at - way * 5 - left_of(way) * 4.5},
                    theme::kInk);
}

/// Where a ship has gone since an event, or would have if it is no more.
Vec2 moved_since(const Frame& frame, const Event& event, ShipId id) {
  const ShipView* ship = frame.snapshot.find(id);
  return (ship != nullptr ? ship->vel : event.vel) * frame.age_of(event);
}

/// Loose line that ran along `reach` from the event's ship. If it `parted`, its other half flies back to `far_ship`.
void draw_recoil(const Frame& frame, const Event& event, Vec2 reach, bool parted, ShipId far_ship) {
  const double progress = frame.age_of(event) / (parted ? kWhipTime : kRewindTime);
  if (progress < 0 || progress >= 1 || !frame.view.sees(event.pos, 2 * length(reach))) return;
  LineStyle style = line_style_for(frame, parted ? 1 - progress : 0);
  style.colour = faded(style.colour, smoothstep(1, 0.7, progress));
  // A parted line's halves fly back at once and overshoot into loops. One that was let go is wound in.
  const double left = parted ? square(1 - progress) * (1 - progress) * 0.55 - 0.05 : 1 - smoothstep(0, 1, progress);
  const double height = std::min(length(reach) * (parted ? 0.16 : 0.04), 45.0) * direction(std::sqrt(progress) * kPi).y;
  draw_strip(
      frame,
      loose_end(frame, event.pos + moved_since(frame, event, event.ship), reach * left, 1.6, height, progress * 16),
      style);
  if (!parted || !far_ship) return;
  const Vec2 far = event.pos + reach + moved_since(frame, event, far_ship);
  draw_strip(frame, loose_end(frame, far, reach * -left, 1.3, height, 2 + progress * 13), style);
}

}  // namespace

Colour strain_colour(double strain) {
  const Colour working = mix(rgb(0x8fe4ff), rgb(0xfff6d8), smoothstep(0, 0.12, strain));
  return mix(mix(working, theme::kCaution, smoothstep(0.25, 0.65, strain)), rgb(0xff4a3c),
             smoothstep(0.65, 0.9, strain));
}

void draw_turns(const Frame& frame) {
  for (const LineView& line : frame.snapshot.lines) {
    if (!line.rope.wraps.empty()) draw_wrapped_line(frame, line, true);
  }
}

void draw_lines(const Frame& frame) {
  for (const LineView& line : frame.snapshot.lines) draw_line(frame, line);
  for (const HarpoonView& harpoon : frame.snapshot.harpoons) draw_harpoon(frame, harpoon);
  if (frame.snapshot.in_port()) return;
  for (const Event& event : frame.snapshot.events) {
    if (const auto* line = event.as<LineRemoved>())
      draw_recoil(frame, event, line->reach, line->parted, line->bent ? ShipId{} : line->target);
    if (const auto* miss = event.as<HarpoonMissed>()) draw_recoil(frame, event, miss->reach, false, {});
  }
}

}  // namespace towline
