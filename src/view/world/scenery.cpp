#include "view/world/scenery.hpp"

#include <array>
#include <cmath>

#include "content/defs/object_def.hpp"
#include "core/hash.hpp"
#include "core/random.hpp"
#include "view/art/hull_drawing.hpp"

namespace towline {
namespace {

/// A layer is drawn at `scale` times the size and the motion that it would have in the plane of flight. Few scales mean
/// few sizes of each picture. Every layer is dark, so that nothing in it is taken for an obstacle.
struct SceneryLayer {
  double scale;
  double brightness;
};

constexpr std::array<SceneryLayer, 3> kSceneryLayers{{{0.14, 0.2}, {0.26, 0.26}, {0.44, 0.32}}};
constexpr double kSceneryOpacity = 0.62;

void draw_scenery_layer(const Frame& frame, const Sky& sky, const Scenery& scenery, std::size_t depth) {
  const SceneryLayer& layer = kSceneryLayers.at(depth);
  const Colour tint = faded(mix(sky.haze, rgb(0xffffff), layer.brightness), kSceneryOpacity);
  const double scale = frame.view.zoom * layer.scale;
  const Lighting far_light{frame.lighting.sun, frame.lighting.sunlight, {}, frame.lighting.blends};
  Random random{hash_of(scenery.id) + static_cast<std::uint64_t>(sky.seed) * kSceneryLayers.size() + depth};
  for (auto i = static_cast<int>(depth); i < scenery.count; i += static_cast<int>(kSceneryLayers.size())) {
    const ShipDef& object = *scenery.objects[random.up_to(scenery.objects.size() - 1)];
    const Vec2 way = random.heading();
    const Vec2 pos = scenery.pos + way * (scenery.radius * std::sqrt(random.fraction()));
    const double heading = random.between(0, kTau);
    const double spin = random.between(-3, 3) / object.radius;
    const Vec2 at = frame.view.screen / 2 + ViewTransform::flipped(pos - frame.view.centre) * scale;
    if (!frame.canvas.bounds().grown(1.5 * object.radius * scale).contains(at)) continue;
    draw_hull_picture(frame.canvas, frame.sprites, object,
                      {at, direction(heading + spin * frame.time()), scale, &far_light}, tint,
                      static_cast<std::uint32_t>(i));
  }
}

}  // namespace

void draw_scenery(const Frame& frame, const SystemDef& system) {
  // At the lowest quality only the nearest layer is drawn.
  for (std::size_t depth = frame.options.quality > 0 ? 0 : kSceneryLayers.size() - 1; depth < kSceneryLayers.size();
       ++depth) {
    for (const Scenery& scenery : system.scenery) {
      if (!scenery.objects.empty()) draw_scenery_layer(frame, system.sky, scenery, depth);
    }
  }
}

}  // namespace towline
