#include "sim/navigation/field_hazards.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace towline {
namespace {

Vec2 pull_of_wells(std::span<const Well> wells, Vec2 pos) {
  thread_local ForceFields alone;
  alone.wells.assign(wells.begin(), wells.end());
  return field_acceleration(alone, pos, {});
}

/// Outside a well's radius its pull only falls with distance, so bisection finds where a fading pull equals the lift.
double point_of_no_return(const Well& well, double lift, const Box& box) {
  constexpr int kHalvings = 12;
  if (well.gravity <= lift) return 0;
  const double unfaded = well.radius * std::sqrt(well.gravity / lift);
  if (well.reach == 0 || unfaded <= well.fade_start()) return unfaded;
  double near = well.fade_start();
  double far = std::min(unfaded, well.reach);
  if (!swept_box(well.pos, well.pos, far).overlaps(box)) return 0;
  for (int i = 0; i < kHalvings; ++i) {
    const double middle = (near + far) / 2;
    (length(pull_of_wells({&well, 1}, well.pos + Vec2{middle, 0})) > lift ? near : far) = middle;
  }
  return far;
}

Barrier field_disc(Vec2 pos, double radius) {
  return {.kind = Barrier::Kind::kField, .from = pos, .to = pos, .radius = radius};
}

}  // namespace

Vec2 gravity_at(const ForceFields& fields, Vec2 pos) { return pull_of_wells(fields.wells, pos); }

std::size_t count_fields(const ForceFields& fields) { return fields.wells.size() + fields.currents.size(); }

Barrier field_hazard(const ForceFields& fields, std::size_t index, Vec2 pos, double lift, const Box& box) {
  if (lift <= 0) return {};
  if (index < fields.wells.size())
    return field_disc(fields.wells[index].pos, point_of_no_return(fields.wells[index], lift, box));
  // A current lets a ship go at its far side, so one that is already in it has only to do its best.
  const Current& current = fields.currents[index - fields.wells.size()];
  const bool too_strong =
      current.drag * length(current.vel) > lift && distance(pos, current.nearest_on_axis(pos)) > current.radius;
  Barrier barrier = field_disc(current.pos, too_strong ? current.radius : 0);
  barrier.to += current.span;
  return barrier;
}

}  // namespace towline
