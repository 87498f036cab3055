#include "view/art/rock_art.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "view/art/noise.hpp"

namespace towline {
namespace {

struct Crater {
  Vec2 centre;
  double radius = 0;
};

struct Rock {
  std::uint32_t seed = 0;
  std::array<Crater, 9> craters;

  /// Returns the distance from the rock's centre, scaled to be 1 at the edge.
  /// The edge stays near the circle that the rock collides as.
  [[nodiscard]] double reach(Vec2 p) const {
    const Vec2 way = unit(p) * 1.3;
    return length(p) / std::min(0.89 + 0.15 * fractal_noise({way.x + 9, way.y + 9, 0}, seed, 3), 0.99);
  }

  [[nodiscard]] double relief(Vec2 p) const {
    double height = 0.07 * fractal_noise({p.x * 2 + 9, p.y * 2 + 9, 0}, seed + 1, 3);
    for (const Crater& crater : craters) {
      const double out = distance(p, crater.centre) / crater.radius;
      height += crater.radius * (0.42 * smoothstep(0.3, 1, out) - 0.1 * smoothstep(1, 1.5, out));
    }
    return height;
  }
};

}  // namespace

Image paint_rock(std::uint64_t seed, Colour ore, int size) {
  Random random{seed};
  Rock rock{static_cast<std::uint32_t>(random.bits())};
  for (Crater& crater : rock.craters) {
    const Vec2 way = random.heading();
    crater.centre = way * (0.8 * std::sqrt(random.fraction()));
    crater.radius = 0.07 + 0.2 * square(random.fraction());
  }
  const double pixel = 2.0 / size;
  return paint(size, size, [&](Vec2 p) {
    const double reach = rock.reach(p);
    if (reach > 1 + 2 * pixel) return faded(rgb(0x1c1a19), 0);
    const double dome = std::sqrt(std::max(1 - square(reach), 0.0));
    const double slope = (rock.relief(p) - rock.relief(p + Vec2{-0.012, 0.012})) / 0.017;
    const double light = mix(0.22, 0.95, dome) * (1 + std::clamp(slope * 0.75, -0.55, 0.45));
    const double grain = fractal_noise({p.x * 1.6 + 9, p.y * 1.6 + 9, 0}, rock.seed + 2, 4);
    const double vein = smoothstep(0.05, 0.015, std::abs(grain - 0.3)) * dome * 0.85;
    const Colour stone = mix(rgb(0x8d8378), rgb(0x73767f), smoothstep(-0.4, 0.4, grain));
    return faded(mix(shaded(stone, light), shaded(ore, mix(light, 1, 0.5)), vein),
                 smoothstep(1 + pixel, 1 - pixel, reach));
  });
}

}  // namespace towline
