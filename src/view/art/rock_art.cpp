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
  std::vector<Vec2> faces;  ///< Each edge of the outline is where the dot product with one of these is 1.

  /// Returns the distance from the rock's centre, scaled to be 1 at the edge.
  [[nodiscard]] double reach(Vec2 p) const {
    double most = 0;
    for (const Vec2 face : faces) most = std::max(most, dot(face, p));
    return most;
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

Image paint_rock(const Polygon& outline, std::uint64_t seed, Colour ore, int size) {
  Random random{seed};
  Rock rock{static_cast<std::uint32_t>(random.bits())};
  for (Crater& crater : rock.craters) {
    const Vec2 way = random.heading();
    crater.centre = way * (0.8 * std::sqrt(random.fraction()));
    crater.radius = 0.07 + 0.2 * square(random.fraction());
  }
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 normal = -left_of(outline[(i + 1) % outline.size()] - outline[i]);
    rock.faces.push_back(normal / dot(normal, outline[i]));
  }
  double plain = 0;
  for (const Crater& crater : rock.craters) plain += 0.32 * crater.radius;
  const double pixel = 2.0 / size;
  return paint(size, size, [&](Vec2 p) {
    // The edge is chipped a little, but stays within a few hundredths of the outline that the rock collides as.
    const double reach = rock.reach(p) * (1.005 + 0.035 * fractal_noise({p.x * 4 + 9, p.y * 4 + 9, 0}, rock.seed, 2));
    if (reach > 1 + 2 * pixel) return faded(rgb(0x1c1a19), 0);
    const double dome = std::sqrt(std::max(1 - square(mix(length(p), reach, clamp01(square(reach)))), 0.0));
    // Hollows are darker, from which the sun's shading is worked out as for any sprite.
    const double light = mix(0.62, 0.95, dome) * std::clamp(1 + 4.5 * (rock.relief(p) - plain), 0.4, 1.3);
    const double grain = fractal_noise({p.x * 1.6 + 9, p.y * 1.6 + 9, 0}, rock.seed + 2, 4);
    const double vein = smoothstep(0.05, 0.015, std::abs(grain - 0.3)) * dome * 0.85;
    const Colour stone = mix(rgb(0x8d8378), rgb(0x73767f), smoothstep(-0.4, 0.4, grain));
    return faded(mix(shaded(stone, light), shaded(ore, mix(light, 1, 0.5)), vein),
                 smoothstep(1 + pixel, 1 - pixel, reach));
  });
}

}  // namespace towline
