#include "content/defs/course_def.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/defs/catalog.hpp"
#include "core/strings.hpp"

namespace towline {
namespace {

constexpr Range kPlaces{.high = 1e7, .unit = "m"};
constexpr Range kHeadings{-360, 360, "°"};

void walk_placement(Schema& s, Placement& placement) {
  link(s, {"object", "The kind of object.", kRequired}, placement.object);
  s.point({"pos", "Where the object starts.", kRequired}, placement.pos, kPlaces);
  s.number({"heading", "Which way the object points."}, placement.heading, kHeadings);
  s.number({"spin", "How fast the object tumbles."}, placement.spin, {-3600, 3600, "°/s"});
}

void walk_hint(Schema& s, std::string_view meaning, CourseHint& hint) {
  s.shown_text({"hint", meaning, "the usual words"}, hint.text, 2 * kMaxNameLength);
  walk_keys(s, "[Keys](missions.md#keys) to show beside the hint.", hint.keys);
}

/// Reports a fault unless `id` is one of `known`, which are the ids of a kind of thing that the course has.
void require_among(Schema& s, std::string_view field, const std::string& id, const std::vector<std::string>& known) {
  if (std::ranges::count(known, id) == 0)
    s.fault(field, fmt::format("unknown {} '{}'{}", field, id, suggestion_or_list(id, known)));
}

template <class Items>
std::vector<std::string> ids_of(const Items& items) {
  std::vector<std::string> ids;
  for (const auto& item : items) ids.push_back(item.id);
  return ids;
}

void walk_load(Schema& s, CourseDef& course) {
  walk_placement(s, course.load);
  if (s.text({"section", "If the load comes apart, the piece with this section is the one to deliver.", "the heaviest"},
             course.section, kMaxNameLength) &&
      course.load.object)
    require_among(s, "section", course.section, ids_of(course.load.object->sections));
}

void walk_task(Schema& s, CourseTask& task, const CourseDef& course) {
  if (!s.choice({"goal", "What must be done.", kRequired}, task.kind, kTaskNames)) s.ignore_unknown_fields();
  s.number({"hold", "How long the goal must stay met."}, task.hold, {0, 1000, "s"});
  walk_hint(s, "What the HUD says while the task is to be done.", task.hint);
  const auto is = [&](TaskKind kind) { return s.documenting() || (s.has("goal") && task.kind == kind); };
  if (is(TaskKind::kWrap)) {
    if (s.text({"structure", "For `wrap`: the id of one of the course's `structures`.", kRequired}, task.structure,
               kMaxNameLength))
      require_among(s, "structure", task.structure, ids_of(course.terrain.structures));
    s.number({"angle", "For `wrap`: how far the line to the load must bend round it."}, task.angle, {1, 3600, "°"});
  }
  if (is(TaskKind::kSteady))
    s.number({"spin", "For `steady`: the load must turn more slowly than this."}, task.spin, {0.1, 3600, "°/s"});
  if (is(TaskKind::kCut) &&
      s.text({"seam", "For `cut`: the id of the load's seam that must part.", kRequired}, task.seam, kMaxNameLength) &&
      course.load.object)
    require_among(s, "seam", task.seam, ids_of(course.load.object->seams));
}

void walk_gate(Schema& s, Gate& gate) {
  s.point({"pos", "The middle of the gate.", kRequired}, gate.pos, kPlaces);
  s.number({"heading", "The direction through the gate. Passing through backward counts too."}, gate.heading,
           kHeadings);
  s.number({"width", "The distance between the gate's posts, which are not obstacles."}, gate.width, {10, 1e4, "m"});
  walk_hint(s, "What the HUD says on the way to the gate.", gate.hint);
}

void walk_bay(Schema& s, Bay& bay) {
  s.point({"pos", "The middle of the bay.", kRequired}, bay.pos, kPlaces);
  s.number({"radius", "The radius of the bay."}, bay.radius, {10, 1e4, "m"});
  s.number({"braking", "How hard the bay slows the load."}, bay.braking, {0, 1e4, "m/s²"});
  s.number({"speed", "The clock stops when the load is inside the bay and slower than this."}, bay.speed,
           {0.1, 1e5, "m/s"});
  walk_hint(s, "What the HUD says on the way to the bay.", bay.hint);
}

}  // namespace

void walk(Schema& s, CourseDef& course) {
  s.shown_text({"name", "The course's name in the menu.", kRequired}, course.name, kMaxNameLength);
  s.shown_text({"description", "What the menu says of the course."}, course.description, kMaxProseLength);
  s.number({"order", "The menu lists courses by this number, lowest first, and then by id."}, course.order,
           {-1e6, 1e6});
  link(s, {"system", "The system that the course is in.", "empty space"}, course.system);
  link(s, {"ship", "The ship that the player flies.", kRequired}, course.ship);
  s.point({"pos", "Where the player starts."}, course.pos, kPlaces);
  s.number({"heading", "Which way the player points."}, course.heading, kHeadings);
  s.record({"load", "", kRequired}, [&](Schema& load) { walk_load(load, course); });
  s.choice({"clock", "What starts the clock: the load being hooked or moved, or the pilot first using the controls."},
           course.clock, kCourseStartNames);
  walk_hint(s, "What the HUD says while the load is out of the harpoon's reach.", course.hint);
  walk_terrain(s, course.terrain);
  s.list({"tasks", "What must be done, in order, before the gates and the bay count."}, course.tasks, 20,
         [&](Schema& inner, CourseTask& task) { walk_task(inner, task, course); });
  s.list({"gates", "The gates that the load's centre must pass through, in order."}, course.gates, 100, walk_gate);
  s.record({"bay", "", kRequired}, [&](Schema& bay) { walk_bay(bay, course.bay); });
  s.list({"obstacles", "Objects that are in the way."}, course.obstacles, 2000, walk_placement);
  s.number({"pace", "The speed that the HUD's green pointer guides a learner to."}, course.pace, {1, 1e5, "m/s"});
  s.record({"medals"}, [&](Schema& medals) {
    constexpr Range kTimes{0, 1e5, "s"};
    medals.number({"gold", "The time to beat for gold. 0 means no gold medal."}, course.gold, kTimes);
    medals.number({"silver", "The time to beat for silver. 0 means no silver medal."}, course.silver, kTimes);
    medals.number({"bronze", "The time to beat for bronze. 0 means no bronze medal."}, course.bronze, kTimes);
  });
}

}  // namespace towline
