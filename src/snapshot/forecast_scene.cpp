#include "snapshot/forecast_scene.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "core/polygon.hpp"
#include "physics/integrate/flight.hpp"
#include "physics/rope/rigs.hpp"
#include "sim/state/world.hpp"
#include "snapshot/forecast.hpp"

namespace towline {
namespace {

// A forecast runs every frame, so it follows only the nearest lines, with few nodes, among few other bodies.
constexpr std::size_t kMaxForecastRopes = 6;
constexpr std::size_t kMaxForecastNodes = 24;
constexpr std::size_t kMaxForecastObstacles = 12;

/// The rough paths that choose the obstacles have this many straight legs.
constexpr std::size_t kRoughLegs = 4;
constexpr double kRoughLegTime = double{kForecastSeconds} / kRoughLegs;

/// A body is left out if it clears every rough path by this many metres, plus the length of the lines.
constexpr double kRoughPathError = 60;

struct RoughPath {
  std::array<Vec2, kRoughLegs + 1> points;
  double bound = 0;
};

/// Returns where a body would go with no line on it, under its own engines or with them idle.
RoughPath rough_path(const World& world, BodyIndex i, bool idle) {
  Bodies alone;
  append_body(alone, world.bodies, i);
  alone.spin[0] = 0;
  if (idle) alone.input.set(0, {});
  RoughPath path{{alone.pos[0]}, bound_of(alone, 0)};
  for (std::size_t leg = 1; leg <= kRoughLegs; ++leg) {
    fly(alone, 0, kRoughLegTime, world.force_fields);
    path.points[leg] = alone.pos[0];
  }
  return path;
}

/// Returns the least gap between a rough path and a body that holds its velocity.
double clearance_of(const RoughPath& path, const Bodies& bodies, BodyIndex i) {
  double least = HUGE_VAL;
  Vec2 from = path.points[0] - bodies.pos[i];
  for (std::size_t leg = 1; leg <= kRoughLegs; ++leg) {
    const Vec2 to = path.points[leg] - bodies.pos[i] - bodies.vel[i] * (kRoughLegTime * static_cast<double>(leg));
    least = std::min(least, length_squared(nearest_on_segment(from, to, {})));
    from = to;
  }
  return std::sqrt(least) - path.bound - bound_of(bodies, i);
}

/// Returns rough paths that the true ones lie among: a line holds the ship back from its free path, and draws the load
/// after it.
std::vector<RoughPath> rough_paths(const World& world, const Rig& rig) {
  std::vector<RoughPath> paths{rough_path(world, rig.bodies[0], false)};
  if (rig.ropes.empty()) return paths;
  for (const BodyIndex i : rig.bodies) {
    if (world.bodies.fixed[i] == 0) paths.push_back(rough_path(world, i, true));
  }
  return paths;
}

/// Adds the bodies that come closest to the rig's paths to `chosen`. Of those that are in the way, the nearest come
/// first.
void choose_obstacles(const World& world, const Rig& rig, std::vector<BodyIndex>& chosen) {
  const Bodies& bodies = world.bodies;
  const Vec2 here = bodies.pos[rig.bodies[0]];
  const std::vector<RoughPath> paths = rough_paths(world, rig);
  double margin = kRoughPathError;
  for (const std::uint32_t index : rig.ropes) margin += world.ropes[index].length;
  double reach = 0;
  for (const RoughPath& path : paths) {
    for (const Vec2 point : path.points) reach = std::max(reach, distance(point, here) + path.bound + margin);
  }

  std::vector<std::tuple<double, double, BodyIndex>> ranked;
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
    if (!is_solid(bodies, i)) continue;
    const double gap = distance(bodies.pos[i], here) - bound_of(bodies, i);
    if (gap > reach + length(bodies.vel[i]) * kForecastSeconds) continue;
    double clearance = HUGE_VAL;
    for (const RoughPath& path : paths) clearance = std::min(clearance, clearance_of(path, bodies, i));
    if (clearance < margin && std::ranges::count(chosen, i) == 0) ranked.emplace_back(std::max(clearance, 0.0), gap, i);
  }
  const auto kept = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(ranked.size(), kMaxForecastObstacles));
  std::ranges::partial_sort(ranked, kept);
  for (auto one = ranked.begin(); one != kept; ++one) chosen.push_back(std::get<BodyIndex>(*one));
}

/// Merges runs of nodes into their last, which keeps the rope on its path and keeps its mass, momentum and length.
void thin_nodes(Rope& rope) {
  const std::size_t run = (rope.nodes.size() + kMaxForecastNodes - 1) / kMaxForecastNodes;
  std::vector<RopeNode> merged;
  for (std::size_t i = 0; i < rope.nodes.size(); ++i) {
    RopeNode node = rope.nodes[i];
    if (i % run != 0) {
      const RopeNode& before = merged.back();
      node.vel = mix(before.vel, node.vel, node.mass / (before.mass + node.mass));
      node.mass += before.mass;
      node.rest += before.rest;
      merged.pop_back();
    }
    merged.push_back(node);
  }
  rope.nodes = std::move(merged);
}

}  // namespace

void copy_forecast_scene(const World& world, PlayerView& player) {
  const Rig rig = rig_around(world.ropes, world.player.slot, kMaxForecastRopes);
  std::vector<BodyIndex> chosen = rig.bodies;
  const auto index_in_copy = [&](BodyIndex i) {
    const auto place = static_cast<BodyIndex>(std::ranges::find(chosen, i) - chosen.begin());
    if (place == chosen.size()) chosen.push_back(i);
    return place;
  };
  for (const std::uint32_t index : rig.ropes) {
    Rope& rope = player.ropes.emplace_back(world.ropes[index]);
    for (RopeEnd* end : {&rope.a, &rope.b}) end->body = index_in_copy(end->body);
    for (Wrap& wrap : rope.wraps) wrap.body = index_in_copy(wrap.body);
    if (rope.nodes.size() > kMaxForecastNodes) thin_nodes(rope);
    rope.reel_speed = 0;
  }
  choose_obstacles(world, rig, chosen);
  for (const BodyIndex i : chosen) append_body(player.rig, world.bodies, i);
  // The contacts that sleeping bodies rest on are not copied.
  std::ranges::fill(player.rig.still_ticks, 0);
  player.force_fields = world.force_fields;
  player.restitution = world.rules->contacts.bounce;
}

}  // namespace towline
