#include "content/defs/course_def.hpp"

#include "content/defs/catalog.hpp"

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

void walk_gate(Schema& s, Gate& gate) {
  s.point({"pos", "The middle of the gate.", kRequired}, gate.pos, kPlaces);
  s.number({"heading", "The direction through the gate. Passing through backward counts too."}, gate.heading,
           kHeadings);
  s.number({"width", "The distance between the gate's posts, which are not obstacles."}, gate.width, {10, 1e4, "m"});
}

void walk_bay(Schema& s, Bay& bay) {
  s.point({"pos", "The middle of the bay.", kRequired}, bay.pos, kPlaces);
  s.number({"radius", "The radius of the bay."}, bay.radius, {10, 1e4, "m"});
  s.number({"braking", "How hard the bay slows the load."}, bay.braking, {0, 1e4, "m/s²"});
  s.number({"speed", "The clock stops when the load is inside the bay and slower than this."}, bay.speed,
           {0.1, 1e5, "m/s"});
}

}  // namespace

void walk(Schema& s, CourseDef& course) {
  s.shown_text({"name", "The course's name in the menu.", kRequired}, course.name, kMaxNameLength);
  link(s, {"system", "The system that the course is in.", "empty space"}, course.system);
  link(s, {"ship", "The ship that the player flies.", kRequired}, course.ship);
  s.point({"pos", "Where the player starts."}, course.pos, kPlaces);
  s.number({"heading", "Which way the player points."}, course.heading, kHeadings);
  s.record({"load", "", kRequired}, [&](Schema& load) { walk_placement(load, course.load); });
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
