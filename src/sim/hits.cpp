#include "sim/hits.hpp"

#include "core/maths.hpp"
#include "physics/sweep.hpp"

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

std::optional<Hit> sweep_hull(const World& world, BodyIndex i, Vec2 from, Vec2 to, double start, double end) {
  const Bodies& bodies = world.bodies;
  const auto in_radii = [&](Vec2 point, double time) {
    return (point - mix(bodies.last_pos[i], bodies.pos[i], time)) / bodies.radius[i];
  };
  from = in_radii(from, start);
  Vec2 travel = in_radii(to, end) - from;
  std::optional<double> time = time_within(from, travel, 1);
  if (!time) return std::nullopt;

  const Vec2 facing = direction(bodies.heading[i]);
  from = unrotate(from, facing);
  travel = unrotate(travel, facing);
  if (const Silhouette* shape = world.ships[i].def->silhouette.get()) time = shape->first_hit(from, travel, *time);
  if (!time) return std::nullopt;
  return Hit{world.ship_slots.id_at(i), *time, from + travel * *time};
}

}  // namespace towline
