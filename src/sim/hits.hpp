#pragma once

#include <optional>

#include "sim/world.hpp"

// Swept tests of small fast things against hulls.
namespace towline {

struct Hit {
  ShipId ship;
  double time = 0;  ///< As a share of the path.
  Vec2 at;          ///< On the hull, in radii.
};

/// Enters every ship that can be hit in `world.hull_grid`, along its path through this tick.
void index_hulls(World& world);

/// Where a point that goes from `from` to `to` first meets one hull. It travels during the part of the tick from
/// `start` to `end`, as shares, and the hull moves meanwhile.
std::optional<Hit> sweep_hull(const World& world, BodyIndex i, Vec2 from, Vec2 to, double start, double end);

/// The first hull that such a point meets, of those that `counts(slot)` accepts.
template <class Counts>
std::optional<Hit> sweep_hulls(const World& world, Vec2 from, Vec2 to, double start, double end, Counts counts) {
  std::optional<Hit> first;
  world.hull_grid.query(swept_box(from, to, 0), [&](BodyIndex i) {
    if (!counts(i)) return;
    const std::optional<Hit> hit = sweep_hull(world, i, from, to, start, end);
    if (hit && (!first || hit->time < first->time || (hit->time == first->time && i < first->ship.slot))) first = hit;
  });
  return first;
}

}  // namespace towline
