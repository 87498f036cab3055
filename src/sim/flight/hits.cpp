#include "sim/flight/hits.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "physics/collision/sweep.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr double kMarkDepth = 10;  // m

}  // namespace

const Grid& hulls_of(const World& world) {
  // Once it is fresh, several threads call this, so it must then write nothing.
  if (!world.hulls_stale) return world.hull_grid;
  world.hulls_stale = false;
  const Bodies& bodies = world.bodies;
  world.hull_grid.clear();
  for (const ShipId id : world.in_play()) {
    const BodyIndex i = id.slot;
    if (!in_transit(bodies, i))
      world.hull_grid.add(i, swept_box(bodies.last_pos[i], bodies.pos[i], bound_of(bodies, i)));
  }
  world.hull_grid.build();
  return world.hull_grid;
}

std::optional<Hit> sweep_hull(const World& world, BodyIndex i, const ShotPath& path) {
  const Bodies& bodies = world.bodies;
  std::optional<double> time = meets_circle(bodies, i, path);
  if (!time) return std::nullopt;

  const Vec2 facing = direction(bodies.heading[i]);
  const auto on_hull = [&](Vec2 point, double share) {
    return unrotate(point - mix(bodies.last_pos[i], bodies.pos[i], share), facing);
  };
  const Vec2 from = on_hull(path.from, path.start);
  const Vec2 travel = on_hull(path.to, path.end) - from;
  if (const Shape* shape = bodies.shape[i].get()) time = first_hit(*shape, from, travel);
  if (!time) return std::nullopt;
  return Hit{world.ship_slots.id_at(i), *time, (from + travel * *time) / bodies.radius[i]};
}

SurfacePoint surface_near(const Bodies& bodies, BodyIndex i, Vec2 point) {
  if (const Shape* shape = bodies.shape[i].get()) return nearest_surface(*shape, point);
  return {unit(point) * bodies.radius[i], unit(point)};
}

Vec2 harpoon_mark(const Bodies& bodies, BodyIndex i, Vec2 from) {
  if (bodies.fixed[i] == 0 && (!bodies.shape[i] || contains(*bodies.shape[i], {}))) return bodies.pos[i];
  const Vec2 facing = direction(bodies.heading[i]);
  const SurfacePoint nearest = surface_near(bodies, i, unrotate(from - bodies.pos[i], facing));
  // The nearest point may be a corner, which the least error would miss, so the mark is a little way inside.
  Vec2 inside;
  if (const Shape* shape = bodies.shape[i].get()) {
    inside = centroid(std::ranges::min_element(shape->parts, {}, [&](const ConvexPart& part) {
                        return distance_to(part.points, nearest.at);
                      })->points);
  }
  return bodies.pos[i] + rotate(nearest.at + shortened(inside - nearest.at, kMarkDepth), facing);
}

}  // namespace towline
