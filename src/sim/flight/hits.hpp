#pragma once

#include <optional>

#include "physics/collision/grid.hpp"
#include "physics/collision/sweep.hpp"
#include "sim/state/ship.hpp"
#include "sim/state/world.hpp"

namespace towline {

/// The path of a shot or beam through the part of the tick from `start` to `end`.
struct ShotPath {
  Vec2 from;
  Vec2 to;
  double start = 1;
  double end = 1;
};

struct Hit {
  ShipId ship;
  double time = 0;  ///< When the hit comes, as a share of the path.
  Vec2 at;          ///< Where it lands on the hull, in radii about the centre of mass.
};

/// The grid of the ships that can be hit, along their paths through this tick. It is made when first needed.
const Grid& hulls_of(const World& world);

/// When a point first comes within the circle that holds a body, which moves meanwhile, as a share of its path.
inline std::optional<double> meets_circle(const Bodies& bodies, BodyIndex i, const ShotPath& path) {
  const Vec2 from = path.from - mix(bodies.last_pos[i], bodies.pos[i], path.start);
  return time_of_impact(from, path.to - mix(bodies.last_pos[i], bodies.pos[i], path.end) - from, bound_of(bodies, i));
}

/// Where a path first meets the outline of body `i`, if it does.
std::optional<Hit> sweep_hull(const World& world, BodyIndex i, const ShotPath& path);

/// The point of a body's surface that is nearest to `point`. Both are in metres in the body's frame.
SurfacePoint surface_near(const Bodies& bodies, BodyIndex i, Vec2 point);

/// Where to aim a harpoon from `from`, to hit a body. That is its centre, unless it is fixed, and so may be far longer
/// than a line, or is hollow there.
Vec2 harpoon_mark(const Bodies& bodies, BodyIndex i, Vec2 from);

/// The first hull that a path meets, of those that `counts(slot)` accepts.
template <class Counts>
std::optional<Hit> sweep_hulls(const World& world, const ShotPath& path, Counts counts) {
  std::optional<Hit> first;
  hulls_of(world).query(swept_box(path.from, path.to, 0), [&](BodyIndex i) {
    if (!counts(i)) return;
    const std::optional<Hit> hit = sweep_hull(world, i, path);
    if (hit && (!first || hit->time < first->time || (hit->time == first->time && i < first->ship.slot))) first = hit;
  });
  return first;
}

}  // namespace towline
