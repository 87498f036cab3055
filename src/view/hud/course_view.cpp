#include "view/hud/course_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "view/frame/units.hpp"
#include "view/hud/instruments.hpp"

namespace towline {
namespace {

constexpr double kRouteMarkSpacing = 110;  // m

/// The steering cue fades out as the change of velocity that it asks for falls between these, in m/s.
constexpr double kClearCue = 32;
constexpr double kFaintestCue = 16;

void draw_route(const Frame& frame, Vec2 from, Vec2 to, double opacity) {
  const int marks = static_cast<int>(std::min(distance(from, to) / kRouteMarkSpacing, 200.0));
  for (int i = 1; i < marks; ++i) {
    const Vec2 at = mix(from, to, 1.0 * i / marks);
    if (frame.view.sees(at, 20)) {
      draw_chevron(frame.canvas, frame.view.to_screen(at), ViewTransform::flipped(unit(to - from)), 6,
                   faded(theme::kGood, opacity));
    }
  }
}

void draw_gate(const Frame& frame, const Gate& gate, std::size_t number, bool next) {
  if (!frame.view.sees(gate.pos, gate.width)) return;
  const Colour colour = next ? theme::kGood : theme::kDim;
  const Vec2 centre = frame.view.to_screen(gate.pos);
  const Vec2 across = ViewTransform::flipped(left_of(direction(to_radians(gate.heading))));
  const Vec2 half = across * (gate.width / 2 * frame.view.zoom);
  if (next)
    frame.canvas.stamp({&frame.sprites.glow, Blend::kAdd}, centre, half * 1.5, left_of(across) * 26,
                       faded(colour, 0.3));
  frame.canvas.line(centre - half, centre + half, next ? 2 : 1, faded(colour, next ? 0.8 : 0.45));
  for (const Vec2 post : {centre - half, centre + half}) {
    frame.glow(post, next ? 34 + 5 * direction(frame.time() * 5).x : 18, faded(colour, 0.7));
    const std::array buoy{post + across * 13, post + left_of(across) * 13, post - across * 13,
                          post - left_of(across) * 13};
    frame.canvas.fill(buoy, rgb(0x0b1622));
    frame.canvas.loop(buoy, 2, colour);
    frame.text_renderer.draw(post, verbatim(std::to_string(number)), {12, colour, Align::kCentre, true});
  }
}

void draw_bay(const Frame& frame, const Bay& bay, bool open) {
  if (!frame.view.sees(bay.pos, bay.radius * 1.5)) return;
  const Colour colour = open ? theme::kGood : theme::kDim;
  const Vec2 centre = frame.view.to_screen(bay.pos);
  const double radius = bay.radius * frame.view.zoom;
  constexpr int kSegments = 12;
  for (int i = 0; i < kSegments; ++i) {
    frame.canvas.arc(centre, radius, kTau * i / kSegments, kTau * (i + 0.72) / kSegments, open ? 3 : 2,
                     faded(colour, 0.8));
  }
  if (open) {
    frame.glow(centre, radius * 1.5, faded(colour, 0.22));
    for (int i = 0; i < 3; ++i) {
      const double inward = std::fmod(frame.time() * 0.4 + i / 3.0, 1.0);
      frame.canvas.arc(centre, radius * (1 - inward), 0, kTau, 1, faded(colour, 0.5 * (1 - inward)));
    }
  }
  frame.hud.labels.push_back({centre - Vec2{0, radius + 14},
                              trc("delivery area", "BAY"),
                              {14, colour, Align::kCentre, true},
                              Priority::kGoal});
}

Text task_figure(const CourseTask& task, double figure) {
  switch (task.kind) {
    case TaskKind::kWrap:
      return tr("Bend {}° of {}°", number_text(figure), number_text(task.angle));
    case TaskKind::kSteady:
      return tr("Spin {}, wanted under {}", turn_rate_text(figure), turn_rate_text(task.spin));
    case TaskKind::kCut:
      break;
  }
  return tr("Seam {} cut", percent_text(100 * figure));
}

/// Rings the place of the present task, and says how it stands.
void draw_task(const Frame& frame, const CourseView& course, const TaskProgress& progress, const ShipView& load) {
  const CourseTask& task = *course.run.task();
  const Vec2 at = frame.view.to_screen(progress.pos.value_or(frame.pos_of(load)));
  if (!frame.canvas.bounds().contains(at)) return;
  const Colour colour = progress.met ? theme::kGood : theme::kCaution;
  const double radius = 14 + (task.kind == TaskKind::kCut ? 0 : progress.radius * frame.view.zoom);
  // The ring of a seam lies on the hull, and needs a dark edge to be seen there.
  if (task.kind == TaskKind::kCut) frame.canvas.arc(at, radius, 0, kTau, 7, faded(theme::kSheet, 0.85));
  frame.canvas.arc(at, radius, 0, kTau, task.kind == TaskKind::kCut ? 3 : 1.5, colour);
  if (task.hold > 0) {
    const double held = static_cast<double>(course.run.ticks_held) * frame.snapshot.dt / task.hold;
    if (held > 0) frame.canvas.arc(at, radius + 4, -kPi / 2, kTau * clamp01(held) - kPi / 2, 3, colour);
  }
  frame.hud.labels.push_back({at + Vec2{0, std::max(radius, progress.radius * frame.view.zoom) + 16},
                              task_figure(task, progress.figure),
                              {13, colour, Align::kCentre, true},
                              Priority::kGoal,
                              at + Vec2{0, radius}});
}

}  // namespace

void draw_steering_cue(const Frame& frame, const ShipView& ship, Vec2 cue) {
  const Colour colour = faded(theme::kGood, smoothstep(kFaintestCue, kClearCue, length(cue)));
  const Vec2 centre = frame.view.to_screen(frame.pos_of(ship));
  const Vec2 way = ViewTransform::flipped(unit(cue));
  const double radius = ship.def->radius * frame.view.zoom + 34;
  const double angle = angle_of(way);
  frame.canvas.arc(centre, radius, angle - 0.4, angle + 0.4, 2.5, colour);
  const Vec2 base = centre + way * (radius + 3);
  frame.canvas.fill(std::array{base + way * 17, base + left_of(way) * 10, base - left_of(way) * 10}, colour);
}

void draw_course_task(const Frame& frame, const CourseView& course) {
  if (course.task && course.load) draw_task(frame, course, *course.task, *course.load);
}

void draw_course(const Frame& frame, const CourseView& course, std::vector<Waypoint>& waypoints) {
  const CourseDef& def = *course.run.def;
  const std::size_t passed = course.run.gates_passed;
  for (std::size_t i = passed; i <= def.gates.size(); ++i) {
    const bool is_gate = i < def.gates.size();
    // Tasks leave the load wherever they may, so the way from there to the first gate is not known.
    if (i > 0 || def.tasks.empty())
      draw_route(frame, i > 0 ? def.gates[i - 1].pos : def.load.pos, is_gate ? def.gates[i].pos : def.bay.pos,
                 i == passed ? 0.5 : 0.28);
    if (is_gate) draw_gate(frame, def.gates[i], i + 1, i == passed && !course.task);
  }
  const bool open = course.run.bay_is_open();
  draw_bay(frame, def.bay, open);

  if (course.run.finished) return;
  if (frame.snapshot.player) draw_steering_cue(frame, frame.snapshot.player->ship, course.cue);
  if (course.run.task() == nullptr)
    waypoints.insert(waypoints.begin(), {course.run.goal(), 0,
                                         open ? trc("delivery area", "Bay") : tr("Gate {}", passed + 1), theme::kGood});
  if (course.task && course.task->pos && course.hooked && course.run.task()->kind == TaskKind::kWrap)
    waypoints.insert(waypoints.begin(),
                     {*course.task->pos, course.task->radius, tr("Bend the line here"), theme::kCaution});
  if (course.load && !course.hooked)
    waypoints.insert(waypoints.begin(), {course.load->pos, 0, course.load->name(), theme::kCaution});
}

Rect draw_course_panel(const Frame& frame, const CourseView& course, std::optional<double> best_time) {
  const Vec2 size{210, best_time ? 108.0 : 88.0};
  const CourseDef& def = *course.run.def;
  const Rect panel{{frame.canvas.size().x - size.x - theme::kMargin, theme::kMargin}, size};
  draw_panel(frame.canvas, panel);
  const Vec2 left = panel.corner + Vec2{theme::kMargin, 17};
  const Vec2 width{size.x - 2 * theme::kMargin, 0};
  constexpr TextStyle kLabel{12, theme::kDim};
  frame.text_renderer.draw(left, tr_data(def.name), kLabel, width.x);
  frame.text_renderer.draw(left + Vec2{0, 28}, clock_text(course.time), {26, theme::kInk, Align::kLeft, true});

  for (const Medal& medal : medals_of(def)) {
    if (course.time > medal.time) continue;
    frame.text_renderer.draw(left + width + Vec2{0, 20}, medal.name, {12, medal.colour, Align::kRight, true});
    frame.text_renderer.draw(left + width + Vec2{0, 36}, clock_text(medal.time), {12, medal.colour, Align::kRight});
    break;
  }
  const std::size_t stages = def.tasks.size() + def.gates.size() + 1;
  const double step = width.x / static_cast<double>(stages);
  for (std::size_t i = 0; i < stages; ++i) {
    const bool done = i < course.run.tasks_done + course.run.gates_passed || course.run.finished;
    draw_bar(frame.canvas, {left + Vec2{step * static_cast<double>(i), 52}, {step * 0.86, 6}}, done ? 1 : 0,
             theme::kGood);
  }
  if (best_time) {
    const double taken =
        frame.text_renderer.draw(left + width + Vec2{0, 74}, clock_text(*best_time), {13, theme::kInk, Align::kRight});
    frame.text_renderer.draw_shrunk(left + Vec2{0, 74}, tr("Your best"), kLabel, width.x - taken - 6);
  }
  return panel;
}

Text clock_text(double seconds) {
  const auto tenths = static_cast<long>(seconds * 10);
  return verbatim(fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10));
}

std::vector<Medal> medals_of(const CourseDef& course) {
  std::vector<Medal> medals{{trc("medal", "Gold"), tr("Gold medal."), course.gold, rgb(0xffd45e)},
                            {trc("medal", "Silver"), tr("Silver medal."), course.silver, rgb(0xd3dce8)},
                            {trc("medal", "Bronze"), tr("Bronze medal."), course.bronze, rgb(0xe09c62)}};
  std::erase_if(medals, [](const Medal& medal) { return medal.time == 0; });
  return medals;
}

}  // namespace towline
