#include "sim/flight/hits.hpp"

#include "core/maths.hpp"
#include "physics/collision/sweep.hpp"
#include "sim/state/world.hpp"

namespace towline {

void index_hulls(World& world) {
  const Bodies& bodies = world.bodies;
  world.hull_grid.clear();
  for (const ShipId id : world.in_play()) {
    const BodyIndex i = id.slot;
    if (!in_transit(bodies, i)) world.hull_grid.add(i, swept_box(bodies.last_pos[i], bodies.pos[i], bodies.radius[i]));
  }
  world.hull_grid.build();
}

std::optional<Hit> sweep_hull(const World& world, BodyIndex i, const ShotPath& path) {
  const Bodies& bodies = world.bodies;
  std::optional<double> time = meets_circle(bodies, i, path);
  if (!time) return std::nullopt;

  const Vec2 facing = direction(bodies.heading[i]);
  const auto on_hull = [&](Vec2 point, double share) {
    return unrotate(point - mix(bodies.last_pos[i], bodies.pos[i], share), facing) / bodies.radius[i];
  };
  const Vec2 from = on_hull(path.from, path.start);
  const Vec2 travel = on_hull(path.to, path.end) - from;
  if (const Silhouette* shape = world.ships[i].def->silhouette.get()) time = shape->first_hit(from, travel, *time);
  if (!time) return std::nullopt;
  return Hit{world.ship_slots.id_at(i), *time, from + travel * *time};
}

}  // namespace towline
