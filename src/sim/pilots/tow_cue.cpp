#include "sim/pilots/tow_cue.hpp"

#include <algorithm>
#include <cmath>

#include "content/defs/rules_def.hpp"
#include "physics/forces/fields.hpp"
#include "sim/missions/goals.hpp"
#include "sim/missions/markers.hpp"
#include "sim/navigation/chart.hpp"
#include "sim/navigation/passage.hpp"
#include "sim/pilots/approach.hpp"
#include "sim/pilots/autopilot.hpp"
#include "sim/salvage/handling.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

/// Except in open water, the cue asks for braking above this many times the pace.
constexpr double kTowPaceLeeway = 1.2;
/// The cue also asks for what wells and currents will take away in this many seconds.
constexpr double kTowCueLead = 1;
/// The cue aims this many metres ahead along a berth's centre line, and further for a rig that is slow to turn.
constexpr double kLeastLookAhead = 200;
/// The cue slows a load for a mark at this rate, in m/s², which any tug can manage with most loads.
constexpr double kCueBraking = 4;
/// The cue tries to keep a load this many metres from structures, and in a hard place asks for this share of the pace
/// where it cannot.
constexpr double kCueClearance = 150;
constexpr double kTightPace = 0.6;
/// The cue brings a load on to a mark at this share of the speed that is allowed there.
constexpr double kLastPace = 0.6;
constexpr double kSwingDamping = 0.7;
/// The cue has a load back at the pace by this many metres from its berth.
constexpr double kSlowZone = 1400;
/// A way is straight for the berth if the cosine of the angle between them is at least this.
constexpr double kStraightRun = 0.9;
/// A load that is slower than this, in m/s, with its line round a berth's arm, is jammed.
constexpr double kJammedSpeed = 12;

const Mission* active_owner(const World& world, ShipId load) {
  const Mission* mission = find_mission(world, world.ships[load.slot].owner_id);
  return mission != nullptr && mission->state == MissionState::kActive ? mission : nullptr;
}

/// A stage with no goal that marks only ships wants something done with the load where it is, and not at a yard.
bool is_left_to_player(const World& world, ShipId load) {
  const Mission* mission = active_owner(world, load);
  if (mission == nullptr) return false;
  const Stage& stage = mission->current();
  const auto is_destination = [&](const Marker& marker) {
    return !marker.ship && (marker.pos || marker.system != world.system->id);
  };
  const bool wants_no_thrust = mission->keys && std::ranges::count(*mission->keys, "thrust") == 0;
  return !stage.pointer || wants_no_thrust ||
         (stage.goal == GoalKind::kNone && std::ranges::none_of(markers_for(world, *mission), is_destination));
}

/// The place where the mission that owns a load wants it next, if that is a point in this system.
std::optional<Marker> mark_for(const World& world, ShipId load) {
  const Mission* mission = active_owner(world, load);
  if (mission == nullptr) return std::nullopt;
  for (const Marker& marker : markers_for(world, *mission)) {
    if (!marker.ship && marker.port.empty() && marker.pos && marker.system == world.system->id) return marker;
  }
  return std::nullopt;
}

/// A load that is bound for another system must still be flown out of a hard place, on the side toward the lanes.
std::optional<Marker> way_out_for(const World& world) {
  constexpr double kBeyondEdge = 1000;  // m
  const HardPlace* place = hard_place_around(world, TowGroup(world, world.player));
  if (place == nullptr) return std::nullopt;
  return Marker{.pos = place->pos - unit(place->pos) * (place->radius + kBeyondEdge)};
}

double pace_at_mark(const World& world, ShipId load, double gap) {
  const Mission* mission = active_owner(world, load);
  const double last =
      (mission != nullptr ? arrival_speed(world, mission->current()) : world.rules->travel.landing_speed) * kLastPace;
  return std::sqrt(square(last) + 2 * kCueBraking * std::max(gap, 0.0));
}

std::optional<double> crossing_of(const Berth& berth, Vec2 pos, Vec2 vel) {
  const Vec2 at = berth.local(pos);
  const Vec2 course = unrotate(vel, berth.axis());
  if (at.x * course.x >= 0 || std::abs(course.x) < 1) return std::nullopt;
  return at.y - course.y * at.x / course.x;
}

/// Returns the way that a load should go to reach a point, round any structures.
Vec2 way_round(const World& world, const TowGroup& group, ShipId load, Vec2 goal) {
  const Vec2 pos = world.bodies.pos[load.slot];
  const double half_width = bound_of(world.bodies, load.slot);
  const double acceleration = std::max(world.ships[world.player.slot].stats.thrust / group.mass, 1.0);
  // The pointer is for a pilot who means to fly in wells, so no field is too strong for it.
  const Traveller traveller{.bodies = group.rig.bodies,
                            .pos = pos,
                            .vel = group.vel,
                            .half_width = half_width,
                            .clearance = half_width + kCueClearance,
                            .braking = acceleration,
                            .lift = HUGE_VAL,
                            .minds_lines = false};
  const std::optional<Detour> detour = plan_passage(world, traveller, {goal}).detour;
  return unit((detour ? detour->via : goal) - pos);
}

/// How many metres a load has between it and the nearest structure, up to `kCueClearance`.
double room_around(const World& world, ShipId load) {
  const Vec2 pos = world.bodies.pos[load.slot];
  const double range = bound_of(world.bodies, load.slot) + kCueClearance;
  double least = range;
  for (const Barrier& barrier : world.chart.barriers) {
    if (barrier.kind != Barrier::Kind::kHull || barrier.body == load.slot) continue;
    any_piece_near(world.bodies, barrier, pos, pos, range, [&](const BarrierPiece& piece) {
      least = std::min(least, gap_from(piece, pos).size);
      return false;
    });
  }
  return least - (range - kCueClearance);
}

/// The speed that a rig may keep on a straight run for a berth, and still slow to the pace before the way in.
double open_water_speed(const World& world, const TowGroup& group, const Berth& berth, Vec2 way) {
  const double run = distance(berth.pos, group.pos) - kSlowZone;
  if (run <= 0 || dot(way, unit(berth.pos - group.pos)) < kStraightRun || hard_place_around(world, group) != nullptr)
    return 0;
  const double braking = std::min(world.ships[world.player.slot].stats.thrust / group.mass / 4, 2 * kCueBraking);
  return std::sqrt(square(world.rules->berths.pace) + 2 * braking * run);
}

/// Following a load that swings on a taut line takes the energy out of the swing. A load that outweighs its tug hardly
/// swings at all, and the tug swings round it instead.
Vec2 swing_damping(const World& world, const TowGroup& group) {
  const Vec2 across = left_of(unit(group.load_pos - world.bodies.pos[world.player.slot]));
  const double swing = dot(group.load_vel - world.bodies.vel[world.player.slot], across);
  return group.taut ? across * (swing * kSwingDamping * square(1 - group.load_mass / group.mass)) : Vec2{};
}

/// Once the head of a string is through, the tug holds the centre line on the far side from the rest, which is at
/// `tail`.
Vec2 way_through(const World& world, const Berth& berth, Vec2 tail) {
  const Vec2 tug = berth.local(world.bodies.pos[world.player.slot]);
  return unit(rotate({berth.local(tail).x < 0 ? kLeastLookAhead : -kLeastLookAhead, -tug.y}, berth.axis()));
}

/// Leads a load along the centre line if it is within the funnel of the berth's mouth, and otherwise out to the funnel.
Vec2 way_into(const World& world, const Berth& berth, const TowGroup& group, ShipId load) {
  const Vec2 pos = world.bodies.pos[load.slot];
  const Vec2 at = berth.local(pos);
  const Vec2 approach = berth_approach(world, berth, load);
  const double run_in = std::abs(berth.local(approach).x);
  const double funnel = berth.radius * 0.8 + std::max(std::abs(at.x) - 2 * berth.radius, 0.0) * 0.5;
  const double side = at.x < 0 ? -1 : 1;
  const double turning = square(world.rules->berths.pace) * group.mass / world.ships[world.player.slot].stats.thrust;
  const double look_ahead = kLeastLookAhead + std::min(turning, run_in);
  const bool is_far = distance(pos, approach) > 2 * look_ahead && std::abs(at.x) > run_in;
  if (is_far || (std::abs(at.y) > funnel && distance(pos, approach) > look_ahead))
    return way_round(world, group, load, approach);
  const double aim = std::abs(at.x) - look_ahead;
  const Vec2 from = mix(pos, group.pos, 0.5);
  return unit(berth.pos + berth.axis() * (side * aim + berth.local(from).x - at.x) - from);
}

/// A tug that has gone down the outside of a berth's arm has its line round the end, and pulling on only jams the load
/// there. Returns the change of velocity that takes the tug back round that end.
std::optional<Vec2> way_off_arm(const World& world, const Berth& berth, const TowGroup& group) {
  const Bodies& bodies = world.bodies;
  const BodyIndex tug = world.player.slot;
  if (length(group.load_vel) > kJammedSpeed || std::abs(berth.local(bodies.pos[tug]).y) < berth.radius)
    return std::nullopt;
  for (const std::uint32_t index : group.rig.ropes) {
    const Rope& rope = world.ropes[index];
    if (rope.a.body != tug || rope.wraps.empty()) continue;
    const Wrap& nearest = rope.wraps.front();
    if (bodies.fixed[nearest.body] == 0 || distance(bodies.pos[nearest.body], berth.pos) > 2 * berth.radius) continue;
    const Vec2 beyond = berth.axis() * std::copysign(kCueClearance, berth.local(nearest.pos).x);
    return unit(nearest.pos + beyond - bodies.pos[tug]) * (world.rules->berths.pace / 2) - bodies.vel[tug];
  }
  return std::nullopt;
}

}  // namespace

std::optional<TowCue> tow_cue(const World& world) {
  TowCue cue{load_to_berth(world)};
  if (!cue.load || world.career->settling || is_left_to_player(world, cue.load)) return std::nullopt;
  std::optional<Marker> mark = mark_for(world, cue.load);
  if (!mark) cue.berth = berth_for(world, cue.load);
  if (!mark && !cue.berth) mark = way_out_for(world);
  if (!mark && !cue.berth) return std::nullopt;

  const std::vector<ShipId> loads = loads_in_tow(world);
  cue.loads = static_cast<int>(loads.size());
  cue.passed = static_cast<int>(std::ranges::count_if(loads, [&](ShipId load) {
    const Handling* handling = find_handling(world, load);
    return handling != nullptr && handling->arrival;
  }));
  const Vec2 pos = world.bodies.pos[cue.load.slot];
  if (cue.berth) cue.crossing = crossing_of(cue.berth->berth, pos, world.bodies.vel[cue.load.slot]);
  if (loads.empty() || world.career->voyage) return cue;

  const TowGroup group(world, world.player);
  if (const auto back = cue.berth && cue.passed == 0 ? way_off_arm(world, cue.berth->berth, group) : std::nullopt) {
    cue.change = *back;
    return cue;
  }
  const bool is_tight = hard_place_around(world, group) != nullptr && room_around(world, cue.load) < kCueClearance;
  const double pace = world.rules->berths.pace * (is_tight ? kTightPace : 1);
  // Steering the centre of mass, which the line cannot jerk, keeps the cue steady while the tug and the load swing.
  const Vec2 way = mark             ? way_round(world, group, cue.load, *mark->pos)
                   : cue.passed > 0 ? way_through(world, cue.berth->berth, pos)
                                    : way_into(world, cue.berth->berth, group, cue.load);
  const double speed =
      mark ? std::min(pace, pace_at_mark(world, cue.load, distance(*mark->pos, pos) - mark->radius)) : pace;
  const Vec2 drift = field_acceleration(world.force_fields, pos, group.vel) * kTowCueLead;
  const double fastest =
      std::max(speed * kTowPaceLeeway, mark ? 0 : open_water_speed(world, group, cue.berth->berth, way));
  cue.change = way * std::clamp(dot(group.vel, way), speed, fastest) - group.vel - drift + swing_damping(world, group);
  return cue;
}

}  // namespace towline
