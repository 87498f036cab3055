#include "sim/navigation/passage.hpp"

#include <algorithm>
#include <cmath>

#include "sim/navigation/placing.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

// A detour is planned again at one look in the first of these, and a way that is blocked at one in the second.
constexpr std::uint64_t kLooksPerPlan = 3;
constexpr std::uint64_t kLooksPerRetry = 10;

constexpr double kLeastSpareRoom = 8;  // m
constexpr double kWatchRange = 300;    // A pilot minds barriers this many metres beyond its stopping distance.
constexpr double kGoalDrift = 300;     // A goal that has moved this many metres is a new goal.
constexpr double kFastestTurn = 1e4;   // This is the speed, in m/s, that a way with no turns allows.

bool is_plan_due(const World& world, const Traveller& traveller, Vec2 goal, const std::optional<Passage>& passage) {
  const BodyIndex ship = traveller.bodies[0];
  if (!is_time_to_look(world, ship)) return false;
  if (!passage) return true;
  if (passage->blocked) return is_time_to_look(world, ship, kLooksPerRetry);
  if (is_time_to_look(world, ship, kLooksPerPlan) || distance(passage->goal, goal) > kGoalDrift) return true;
  const double run = length(traveller.vel) * kLooksPerPlan / kLooksPerSecond;
  return passage->detour && distance(traveller.pos, passage->detour->via) < run + traveller.half_width;
}

/// Makes the first leg of a way. At each turn the traveller swings wide while it loses its speed across the new leg, so
/// that speed must be one that it can lose within its clearance.
Detour first_leg(const Traveller& traveller, std::span<const Vec2> points, double clearance) {
  // Steering for a point that is nearly reached would swing the ship about.
  std::size_t via = 1;
  while (via + 1 < points.size() && distance(points[0], points[via]) < (clearance - traveller.half_width) / 2) ++via;
  const double sideways = traveller.safe_speed(2 * clearance - traveller.half_width);
  Detour detour{points[via], kFastestTurn};
  const Vec2 first = unit(points[via] - points[0]);
  for (std::size_t i = via; i + 1 < points.size(); ++i) {
    const Vec2 leg = unit(points[i + 1] - points[i]);
    const double sine = dot(first, leg) > 0 ? std::abs(cross(first, leg)) : 1;
    if (sine > 0) detour.speed = std::min(detour.speed, traveller.safe_speed(detour.beyond, sideways / sine));
    detour.beyond += distance(points[i], points[i + 1]);
  }
  return detour;
}

}  // namespace

bool is_time_to_look(const World& world, BodyIndex ship, std::uint64_t every) {
  const auto ticks_between_looks = static_cast<std::uint64_t>(std::max(world.tick_rate / kLooksPerSecond, 1));
  return (world.tick + ship) % (ticks_between_looks * every) == 0;
}

bool has_barriers_or_fields(const World& world) { return !world.chart.barriers.empty() || !world.force_fields.empty(); }

Passage plan_passage(const World& world, const Traveller& traveller, WayGoal goal) {
  thread_local WaySearch search;
  Passage passage{goal.pos};
  // A goal that is inside a structure, or too deep in a field, gives way to the nearest place that is not.
  const bool charted_target = goal.target && is_charted(world.bodies, *goal.target);
  const bool moved = !charted_target && open_place_near(world, world.chart, traveller, goal.pos, 1) != goal.pos;
  if (moved) {
    goal.pos = open_place_near(world, world.chart, traveller, goal.pos, traveller.clearance);
    goal.reach = 0;
  }
  const auto finds = [&](double spare) {
    return search.search(world, traveller, goal, traveller.half_width + spare) != WaySearch::Result::kNoWay;
  };
  double spare = traveller.clearance - traveller.half_width;
  if (!finds(spare)) {
    passage.blocked = !finds(kLeastSpareRoom);
    if (passage.blocked) return passage;
    passage.narrow = true;
    do {
      spare = std::max(spare / 2, kLeastSpareRoom);
    } while (!finds(spare));
  }
  if (moved || search.points().size() > 2)
    passage.detour = first_leg(traveller, search.points(), traveller.half_width + spare);
  return passage;
}

void update_passage(const World& world, const Traveller& traveller, const WayGoal& goal,
                    std::optional<Passage>& passage) {
  if (!is_plan_due(world, traveller, goal.pos, passage)) return;
  const double range = 3 * traveller.stopping_distance(length(traveller.vel)) + traveller.clearance + kWatchRange;
  const auto any_in = [&](const Box& box) {
    return any_barrier(world, world.chart, traveller, box, [](std::uint32_t, const Barrier&) { return true; });
  };
  const bool near = any_in(swept_box(traveller.pos, traveller.pos, range));
  passage.reset();
  if (!near && !any_in(swept_box(traveller.pos, goal.pos, traveller.clearance))) return;
  const Passage planned = plan_passage(world, traveller, goal);
  if (near || planned.detour || planned.blocked || planned.narrow) passage = planned;
}

Vec2 detour_velocity(const Traveller& traveller, const Detour& detour, double speed) {
  const Vec2 leg = detour.via - traveller.pos;
  const double last_metres = length(leg) + detour.beyond;
  return unit(leg) * std::min({speed, traveller.safe_speed(length(leg), detour.speed), last_metres});
}

double way_length(const std::optional<Passage>& passage, Vec2 pos, Vec2 goal) {
  if (!passage || !passage->detour) return distance(pos, goal);
  return distance(pos, passage->detour->via) + passage->detour->beyond;
}

}  // namespace towline
