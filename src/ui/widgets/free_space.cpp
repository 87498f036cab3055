#include "ui/widgets/free_space.hpp"

#include <algorithm>

namespace towline {
namespace {

double area_covered(const Rect& area, std::span<const Rect> taken) {
  double covered = 0;
  for (const Rect& other : taken) {
    if (!area.overlaps(other)) continue;
    covered += (std::min(area.far_corner().x, other.far_corner().x) - std::max(area.corner.x, other.corner.x)) *
               (std::min(area.far_corner().y, other.far_corner().y) - std::max(area.corner.y, other.corner.y));
  }
  return covered;
}

}  // namespace

Rect find_free_space(const Rect& screen, const Occupied& occupied, Vec2 size, Vec2 wanted, const Rect& before) {
  constexpr Vec2 kStep{20, 6};
  const bool was_shown = before.size == size;
  if (was_shown && screen.contains(before.far_corner()) && area_covered(before, occupied.taken) == 0) return before;
  const auto covered = [&](const Rect& area) {
    return area_covered(area, occupied.taken) + (was_shown ? area_covered(area, occupied.labels) : 0);
  };
  const Rect first{wanted - Vec2{size.x / 2, 0}, size};
  Rect best = first;
  std::pair least(covered(first), 0.0);
  const bool is_clear = least.first == 0;
  for (int row = 0; !is_clear && 2 + row * kStep.y + size.y < screen.size.y; ++row) {
    for (int column = 0; 2 + column * kStep.x + size.x < screen.size.x; ++column) {
      const Rect area{screen.corner + Vec2{2 + column * kStep.x, 2 + row * kStep.y}, size};
      const double far = distance(area.corner, first.corner);
      if (least.first == 0 && far > least.second) continue;
      if (const std::pair cost(covered(area), far); cost < least) std::tie(least, best) = std::tie(cost, area);
    }
  }
  return best;
}

}  // namespace towline
