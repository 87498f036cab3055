#include "sim/navigation/traveller.hpp"

#include <algorithm>
#include <cmath>

#include "sim/navigation/field_hazards.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr double kWallMargin = 3;     // m
constexpr double kBackingSpeed = 12;  // A traveller that is too near a barrier leaves at up to this, in m/s.
constexpr double kCreepSpeed = 18;    // m/s
/// A course is tight if it leaves less than this share of the spare room that the traveller would like.
constexpr double kTightShare = 0.6;
/// At the edge of a field that is too strong, only this share of the braking is left over from holding the ship up.
constexpr double kBrakingInField = 0.3;

bool is_barrier_to(const Bodies& bodies, const Traveller& traveller, const Barrier& barrier) {
  const bool own =
      std::ranges::any_of(traveller.bodies, [&](BodyIndex i) { return i == barrier.body || i == barrier.other; });
  const bool at_another_level = bodies.level[traveller.bodies[0]] * bodies.level[barrier.body] < 0;
  return !own && !at_another_level && (barrier.kind == Barrier::Kind::kHull || traveller.minds_lines);
}

/// Whether the traveller would come within `reach` of a piece before it could stop from this velocity.
bool runs_into(const Traveller& traveller, const BarrierPiece& piece, Vec2 vel, double reach) {
  const Vec2 end = traveller.pos + unit(vel, {}) * traveller.stopping_distance(length(vel));
  return gap_along(piece, traveller.pos, end) < reach;
}

/// Limits the speed at which `wanted` closes on one piece that moves at `vel`.
Vec2 keep_off_piece(const Traveller& traveller, const BarrierPiece& piece, Vec2 vel, Vec2 wanted) {
  const double reach = traveller.half_width + kWallMargin;
  if (!runs_into(traveller, piece, wanted - vel, reach) && !runs_into(traveller, piece, traveller.vel - vel, reach))
    return wanted;
  const Gap gap = gap_from(piece, traveller.pos);
  const double spare = gap.size - reach;
  const double allowed = spare > 0 ? std::min(traveller.safe_speed(spare), spare) : std::max(spare, -kBackingSpeed);
  return wanted + gap.outward * std::max(-dot(wanted - vel, gap.outward) - allowed, 0.0);
}

/// Returns the speed from which a traveller can slow to a creep before this course leaves it short of room.
double cautious_speed(const World& world, const Traveller& traveller, Vec2 vel) {
  const double reach = mix(traveller.half_width, traveller.clearance, kTightShare);
  const Vec2 end = traveller.pos + unit(vel, {}) * (traveller.stopping_distance(length(vel)) + traveller.clearance);
  double speed = HUGE_VAL;
  any_barrier(world, world.chart, traveller, swept_box(traveller.pos, end, reach),
              [&](std::uint32_t /*id*/, const Barrier& barrier) {
                if (barrier.kind != Barrier::Kind::kHull) return false;
                return any_piece_near(world.bodies, barrier, traveller.pos, end, reach, [&](const BarrierPiece& piece) {
                  if (gap_along(piece, traveller.pos, end) >= reach) return false;
                  const double spare = gap_from(piece, traveller.pos).size - traveller.clearance;
                  speed = std::min(speed, traveller.safe_speed(spare, kCreepSpeed));
                  return false;
                });
              });
  return speed;
}

}  // namespace

double Traveller::safe_speed(double gap, double end_speed) const {
  const double lost = braking * lag;
  return std::sqrt(square(lost + end_speed) + 2 * braking * std::max(gap, 0.0)) - lost;
}

bool any_barrier(const World& world, const Chart& chart, const Traveller& traveller, const Box& box,
                 FunctionRef<bool(std::uint32_t, const Barrier&)> accepts) {
  const auto accepts_charted = [&](std::uint32_t id) {
    return is_barrier_to(world.bodies, traveller, chart.barriers[id]) && accepts(id, chart.barriers[id]);
  };
  if (chart.grid.any(box, accepts_charted)) return true;
  for (std::size_t index = 0; index < count_fields(world.force_fields); ++index) {
    const Barrier hazard = field_hazard(world.force_fields, index, traveller.pos, traveller.lift * kMostOfLift, box);
    const auto id = static_cast<std::uint32_t>(chart.barriers.size() + index);
    if (hazard.radius > 0 && box_around(hazard).overlaps(box) && accepts(id, hazard)) return true;
  }
  for (std::size_t index = 0; traveller.minds_hard_places && index < world.hard_places.size(); ++index) {
    const HardPlace& place = world.hard_places[index];
    const Barrier disc{.kind = Barrier::Kind::kField, .from = place.pos, .to = place.pos, .radius = place.radius};
    const auto id = static_cast<std::uint32_t>(chart.barriers.size() + count_fields(world.force_fields) + index);
    if (box_around(disc).overlaps(box) && accepts(id, disc)) return true;
  }
  return false;
}

Vec2 keep_off(const World& world, const Traveller& traveller, Vec2 wanted) {
  Traveller in_field = traveller;
  in_field.braking *= kBrakingInField;
  const double speed = std::max(length(wanted), length(traveller.vel));
  const double range = in_field.stopping_distance(speed) + traveller.clearance;
  const auto avoid = [&](std::uint32_t /*id*/, const Barrier& barrier) {
    if (barrier.kind == Barrier::Kind::kLineEnd) return false;
    const Traveller& braking = barrier.kind == Barrier::Kind::kField ? in_field : traveller;
    const double near = braking.stopping_distance(speed + length(barrier.vel)) + traveller.clearance;
    return any_piece_near(world.bodies, barrier, traveller.pos, traveller.pos, near, [&](const BarrierPiece& piece) {
      wanted = keep_off_piece(braking, piece, barrier.vel, wanted);
      return false;
    });
  };
  // Turning away from one wall of a corner may turn toward the other, so a course that has changed is tried again.
  for (int pass = 0; pass < 3; ++pass) {
    const Vec2 before = wanted;
    any_barrier(world, world.chart, traveller, swept_box(traveller.pos, traveller.pos, range), avoid);
    if (wanted == before) break;
  }
  return wanted;
}

Vec2 keep_tow_off(const World& world, const Traveller& traveller, Vec2 wanted) {
  const double speed =
      std::min(cautious_speed(world, traveller, wanted), cautious_speed(world, traveller, traveller.vel));
  return keep_off(world, traveller, shortened(wanted, speed));
}

}  // namespace towline
