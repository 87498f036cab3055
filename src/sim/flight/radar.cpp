#include "sim/flight/radar.hpp"

#include <algorithm>
#include <utility>

#include "core/assert.hpp"
#include "sim/state/world.hpp"

namespace towline {
namespace {

constexpr double kFirstReach = 400;  // m

}  // namespace

const Grid& radar_of(const World& world) {
  // Once it is fresh, several threads call this, so it must then write nothing.
  if (world.radar_stale) {
    world.radar_stale = false;
    world.radar.clear();
    for (const ShipId id : world.in_play())
      world.radar.add(id.slot, {world.bodies.pos[id.slot], world.bodies.pos[id.slot]});
    world.radar.build();
  }
  return world.radar;
}

const RadarPlot& plot_radar(World& world) {
  const Bodies& bodies = world.bodies;
  RadarPlot& plot = world.radar_plot;
  plot.bodies.clear();
  radar_of(world).for_each_point([&](BodyIndex i) { plot.bodies.push_back(i); });
  for (std::vector<double>* column : {&plot.pos.x, &plot.pos.y, &plot.vel.x, &plot.vel.y, &plot.bound})
    column->resize(plot.bodies.size() + RadarPlot::kPadding);
  plot.largest_bound = 0;
  for (BodyIndex place = 0; place < plot.bodies.size(); ++place) {
    const BodyIndex i = plot.bodies[place];
    plot.pos.set(place, bodies.pos[i]);
    plot.vel.set(place, bodies.vel[i]);
    plot.bound[place] = bound_of(bodies, i);
    plot.largest_bound = std::max(plot.largest_bound, plot.bound[place]);
  }
  return plot;
}

std::span<const ShipId> nearest_ships(const World& world, ShipId centre, double range, std::size_t most,
                                      FunctionRef<bool(BodyIndex)> counts) {
  TOWLINE_ASSERT(world.exists(centre));
  thread_local std::vector<std::pair<double, BodyIndex>> found;
  thread_local std::vector<ShipId> ships;
  found.clear();
  ships.clear();
  const Vec2 here = world.bodies.pos[centre.slot];
  const bool is_clear = world.zones.fog.empty();
  for (double reach = 0; reach < range && found.size() < most;) {
    reach = std::min(std::max(3 * reach, kFirstReach), range);
    found.clear();
    radar_of(world).query(swept_box(here, here, reach), [&](BodyIndex i) {
      const double squared = length_squared(world.bodies.pos[i] - here);
      if (i != centre.slot && squared <= square(reach) && !world.ships[i].is(Trait::kHidden) && counts(i) &&
          (is_clear || !is_lost_in_fog(world.zones.fog, here, world.bodies.pos[i], world.bodies.radius[i])))
        found.emplace_back(squared, i);
    });
  }
  const auto end = found.begin() + static_cast<std::ptrdiff_t>(std::min(most, found.size()));
  std::partial_sort(found.begin(), end, found.end());
  for (auto entry = found.begin(); entry != end; ++entry) ships.push_back(world.ship_slots.id_at(entry->second));
  return ships;
}

}  // namespace towline
