#include "content/defs/course_def.hpp"

#include "content/defs/catalog.hpp"

namespace towline {
namespace {

constexpr Range kPlaces{.high = 1e7, .unit = "m"};
constexpr Range kHeadings{-360, 360, "°"};

void walk_placement(Schema& s, Placement& placement) {
  link(s, {"object", "What it is.", kRequired}, placement.object);
  s.point({"pos", "Where it starts.", kRequired}, placement.pos, kPlaces);
  s.number({"heading", "Which way it points."}, placement.heading, kHeadings);
  s.number({"spin", "How fast it tumbles."}, placement.spin, {-3600, 3600, "°/s"});
}

void walk_gate(Schema& s, Gate& gate) {
  s.point({"pos", "Its middle.", kRequired}, gate.pos, kPlaces);
  s.number({"heading", "The way through. Either way counts."}, gate.heading, kHeadings);
  s.number({"width", "Between its posts, which are not obstacles."}, gate.width, {10, 1e4, "m"});
}

void walk_bay(Schema& s, Bay& bay) {
  s.point({"pos", "Its middle.", kRequired}, bay.pos, kPlaces);
  s.number({"radius", "Its size."}, bay.radius, {10, 1e4, "m"});
  s.number({"braking", "How hard its field slows the load."}, bay.braking, {0, 1e4, "m/s²"});
  s.number({"speed", "The clock stops when the load is inside and slower than this."}, bay.speed, {0.1, 1e5, "m/s"});
}

}  // namespace

void walk(Schema& s, CourseDef& course) {
  s.shown_text({"name", "Its name in the menu.", kRequired}, course.name, kMaxNameLength);
  link(s, {"system", "Where it is.", "empty space"}, course.system);
  link(s, {"ship", "What the player flies.", kRequired}, course.ship);
  s.point({"pos", "Where the player starts."}, course.pos, kPlaces);
  s.number({"heading", "Which way the player points."}, course.heading, kHeadings);
  s.record({"load", "", kRequired}, [&](Schema& load) { walk_placement(load, course.load); });
  s.list({"gates", "The load's centre must pass through each in turn."}, course.gates, 100, walk_gate);
  s.record({"bay", "", kRequired}, [&](Schema& bay) { walk_bay(bay, course.bay); });
  s.list({"obstacles", "Things in the way."}, course.obstacles, 2000, walk_placement);
  s.number({"pace", "The speed that the HUD's steering cue guides a learner to."}, course.pace, {1, 1e5, "m/s"});
  s.record({"medals"}, [&](Schema& medals) {
    constexpr Range kTimes{0, 1e5, "s"};
    medals.number({"gold", "The time to beat. 0 is no medal."}, course.gold, kTimes);
    medals.number({"silver", "The same."}, course.silver, kTimes);
    medals.number({"bronze", "The same."}, course.bronze, kTimes);
  });
}

}  // namespace towline
