#include "sim/navigation/placing.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "physics/forces/drive.hpp"
#include "physics/rope/rigs.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr double kPlacingMargin = 30;  // m
constexpr double kTakeOffRun = 400;    // m
constexpr double kTakeOffTime = 4;     // s
constexpr int kPlacingBearings = 16;
/// Each step of a search outward goes this many times as far as the last, so that 24 steps cover tens of kilometres.
constexpr double kPlacingGrowth = 1.35;
constexpr int kPlacingSteps = 24;
constexpr double kLongestRunOut = 4000;  // m

bool is_open_run(const World& world, const Chart& chart, const Traveller& traveller, Vec2 from, Vec2 to, double room) {
  return !any_barrier(
      world, chart, traveller, swept_box(from, to, room), [&](std::uint32_t /*id*/, const Barrier& barrier) {
        return (barrier.kind == Barrier::Kind::kHull || barrier.kind == Barrier::Kind::kField) &&
               any_piece_near(world.bodies, barrier, from, to, room,
                              [&](const BarrierPiece& piece) { return gap_along(piece, from, to) < room; });
      });
}

/// The result refers to `ship`, which must outlive it.
Traveller newcomer(const Bodies& bodies, const BodyIndex& ship) {
  return {.bodies = {&ship, 1}, .pos = bodies.pos[ship], .lift = bodies.forward_thrust[ship] / bodies.mass[ship]};
}

/// Returns the steps 0, 1, -1, 2, -2 and so on.
int alternating(int i) { return i % 2 == 1 ? (i + 1) / 2 : -i / 2; }

}  // namespace

Vec2 open_place_near(const World& world, const Chart& chart, const Traveller& traveller, Vec2 pos, double room) {
  // A field may be far wider than the search, but the way out of one is known.
  Vec2 start = pos;
  any_barrier(world, chart, traveller, swept_box(pos, pos, room), [&](std::uint32_t /*id*/, const Barrier& barrier) {
    if (barrier.kind == Barrier::Kind::kField && distance(start, barrier.from) < barrier.radius + room)
      start = barrier.from + unit(start - barrier.from, unit(traveller.pos - start)) * (barrier.radius + room + 1);
    return false;
  });
  if (is_open_run(world, chart, traveller, start, start, room)) return start;
  const Vec2 toward = unit(traveller.pos - start);
  double far = std::max(room, kPlacingMargin);
  for (int step = 0; step < kPlacingSteps; ++step, far *= kPlacingGrowth) {
    for (int i = 0; i < kPlacingBearings; ++i) {
      const Vec2 place = start + rotate(toward, direction(alternating(i) * kTau / kPlacingBearings)) * far;
      if (is_open_run(world, chart, traveller, place, place, room)) return place;
    }
  }
  return pos;
}

void place_in_the_open(World& world, const Chart& chart, BodyIndex ship) {
  Bodies& bodies = world.bodies;
  const Vec2 pos =
      open_place_near(world, chart, newcomer(bodies, ship), bodies.pos[ship], bound_of(bodies, ship) + kPlacingMargin);
  if (pos == bodies.pos[ship]) return;
  place_body(bodies, ship, pos, bodies.heading[ship]);
  world.radar_stale = true;
}

void face_the_open(World& world, const Chart& chart, BodyIndex ship) {
  Bodies& bodies = world.bodies;
  const Vec2 pos = bodies.pos[ship];
  const double room = bound_of(bodies, ship);
  const double run = std::max(kTakeOffRun, length(bodies.vel[ship]) * kTakeOffTime);
  for (int i = 0; i < kPlacingBearings; ++i) {
    const double heading = bodies.heading[ship] + alternating(i) * kTau / kPlacingBearings;
    const Vec2 ahead = direction(heading);
    if (!is_open_run(world, chart, newcomer(bodies, ship), pos + ahead * room, pos + ahead * run, room)) continue;
    if (i > 0) place_body(bodies, ship, pos, wrap_angle(heading));
    return;
  }
}

Vec2 open_arrival_near(const World& world, BodyIndex ship, Vec2 stop, Vec2 ahead, double run_in, double spread) {
  Chart chart;
  make_chart(world, chart);
  if (chart.barriers.empty() && world.force_fields.empty()) return stop;
  const Bodies& bodies = world.bodies;
  const Rig rig = rig_around(world.ropes, ship);
  double mass = 0;
  for (const BodyIndex i : rig.bodies) mass += bodies.mass[i];
  const Traveller traveller{.bodies = rig.bodies, .pos = stop, .lift = bodies.forward_thrust[ship] / mass};
  // This is twice the distance in which the engine could stop it, which leaves time to see the need and to turn.
  const double run_out = std::fmin(square(top_speed(bodies, ship)) / traveller.lift, kLongestRunOut);
  const double room = bound_of(bodies, ship) + spread + kPlacingMargin;
  const auto is_open = [&](Vec2 place) {
    return is_open_run(world, chart, traveller, place - ahead * run_in, place + ahead * run_out, room);
  };
  if (is_open(stop)) return stop;
  double far = room;
  for (int step = 0; step < kPlacingSteps; ++step, far *= kPlacingGrowth) {
    for (const double side : {far, -far}) {
      if (is_open(stop + left_of(ahead) * side)) return stop + left_of(ahead) * side;
    }
  }
  return stop;
}

}  // namespace towline
