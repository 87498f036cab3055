#include "content/schema/silhouette.hpp"

#include <algorithm>
#include <limits>

namespace towline {
namespace {

constexpr double kCellSize = 2.0 / Silhouette::kCells;

/// Tracks a path's progress across the cells of one axis.
struct Crossing {
  int cell;
  int step;
  double next_time = std::numeric_limits<double>::infinity();
  double interval = 0;

  Crossing(double from, double travel, double start)
      : cell(static_cast<int>(std::clamp((from + travel * start + 1) / kCellSize, 0.0, Silhouette::kCells - 1.0))),
        step(travel > 0 ? 1 : -1) {
    if (travel == 0) return;
    next_time = ((cell + (travel > 0 ? 1 : 0)) * kCellSize - 1 - from) / travel;
    interval = kCellSize / std::abs(travel);
  }
};

}  // namespace

std::optional<double> Silhouette::first_hit(Vec2 from, Vec2 travel, double start) const {
  Crossing x(from.x, travel.x, start);
  Crossing y(from.y, travel.y, start);
  for (double time = start; time <= 1;) {
    if (solid(x.cell, y.cell)) return std::max(time, start);
    Crossing& sooner = x.next_time < y.next_time ? x : y;
    time = sooner.next_time;
    sooner.next_time += sooner.interval;
    sooner.cell += sooner.step;
    if (sooner.cell < 0 || sooner.cell >= kCells) break;
  }
  return std::nullopt;
}

}  // namespace towline
