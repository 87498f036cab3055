#include "view/art/chart_art.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "core/random.hpp"
#include "view/art/noise.hpp"

namespace towline {
namespace {

constexpr int kShoalCells = 320;

/// The height of the land at a point, and the colour of the region that stands highest there.
struct Shoal {
  double height = 0;
  Colour wash;
};

class ShoalMap {
 public:
  ShoalMap(const std::vector<ChartRegion>& regions, double reach) {
    std::vector<double> rivals(cells_.size());
    for (const ChartRegion& region : regions) {
      const std::vector<double> heights = heights_round(region.stars, 2.6 * reach);
      for (std::size_t i = 0; i < cells_.size(); ++i) {
        rivals[i] = std::max(rivals[i], std::min(heights[i], cells_[i].height));
        if (heights[i] > cells_[i].height) cells_[i] = {heights[i], region.wash};
      }
    }
    // Two regions that meet wear a strait between them.
    for (std::size_t i = 0; i < cells_.size(); ++i) cells_[i].height -= 0.82 * rivals[i];
  }

  [[nodiscard]] Shoal at(Vec2 p) const {
    const Vec2 place = Vec2{clamp01((p.x + 1) / 2), clamp01((p.y + 1) / 2)} * (kShoalCells - 1e-6);
    const auto x = static_cast<int>(place.x);
    const auto y = static_cast<int>(place.y);
    const auto between = [](const Shoal& a, const Shoal& b, double t) {
      return Shoal{mix(a.height, b.height, t), mix(a.wash, b.wash, t)};
    };
    const auto row = [&](int j) { return between(cells_[index_of(x, j)], cells_[index_of(x + 1, j)], place.x - x); };
    return between(row(y), row(y + 1), place.y - y);
  }

 private:
  static std::size_t index_of(int x, int y) { return static_cast<std::size_t>(y) * (kShoalCells + 1) + x; }

  [[nodiscard]] std::vector<double> heights_round(const std::vector<Vec2>& stars, double widest) const {
    const auto cell_of = [](double at) {
      return std::clamp(static_cast<int>((at + 1) / 2 * kShoalCells), 0, kShoalCells);
    };
    std::vector<double> heights(cells_.size());
    for (const Vec2 star : stars) {
      for (int y = cell_of(star.y - widest); y <= cell_of(star.y + widest); ++y) {
        for (int x = cell_of(star.x - widest); x <= cell_of(star.x + widest); ++x) {
          const Vec2 off = Vec2{2.0 * x, 2.0 * y} / kShoalCells - Vec2{1, 1} - star;
          heights[index_of(x, y)] += square(square(square(clamp01(1 - length_squared(off) / square(widest)))));
        }
      }
    }
    return heights;
  }

  std::vector<Shoal> cells_ = std::vector<Shoal>(index_of(kShoalCells, kShoalCells) + 1);
};

Colour laid_over(Colour below, Colour above) {
  const double opacity = above.a + below.a * (1 - above.a);
  Colour colour = opacity > 0 ? mix(below, above, above.a / opacity) : below;
  colour.a = opacity;
  return colour;
}

}  // namespace

Image paint_chart_paper(int size) {
  Random grain{1};
  return paint(size, size * 2 / 3, [&](Vec2 p) {
    const double stain = fractal_noise({p.x * 2.4 + 9, p.y * 1.6 + 9, 0}, 21, 5);
    const double edge = std::max(std::abs(p.x), std::abs(p.y)) + 0.03 * stain;
    // A fold is a shadow with a light edge beside it. Somebody has also put a mug down.
    const auto fold = [](double off) {
      return 0.05 * smoothstep(0.012, 0, std::abs(off)) - 0.025 * smoothstep(0.05, 0, std::abs(off - 0.03));
    };
    const double mug =
        smoothstep(0.012, 0, std::abs(distance({p.x * 1.5, p.y}, {1.08, 0.62}) - 0.17)) * clamp01(0.5 + stain);
    const Colour paper = mix(rgb(0xeadfc2), rgb(0xc4a26c),
                             clamp01(0.14 + 0.15 * stain + 0.5 * smoothstep(0.78, 1.05, edge) + 0.55 * mug));
    return shaded(paper, 1 - fold(p.y) - fold(p.x - 0.33) - fold(p.x + 0.33) + grain.between(-0.012, 0.012));
  });
}

Image paint_chart_regions(const std::vector<ChartRegion>& regions, double reach, int size) {
  constexpr double kShore = 0.3;
  constexpr Colour kShoreInk = rgb(0x4a3a28);
  constexpr Colour kShallows = rgb(0x5c93a0);
  const ShoalMap map(regions, reach);
  const double pixel = 2.0 / size;
  return paint(size, size, [&](Vec2 p) {
    if (map.at(p).height == 0) return faded(kShallows, 0);
    const Point3 grain{p.x / reach * 0.8 + 99, p.y / reach * 0.8 + 99, 0};
    const Vec2 at = p + Vec2{fractal_noise(grain, 31, 5), fractal_noise(grain, 32, 5)} * (0.3 * reach);
    const auto [height, wash] = map.at(at);
    const double slope =
        length({map.at(at + Vec2{pixel, 0}).height - height, map.at(at + Vec2{0, pixel}).height - height}) + 1e-9;
    const auto contour = [&, here = height](double level, double width) {
      return smoothstep(width + 0.7, width - 0.7, std::abs(here - level) / slope);
    };
    Colour colour = faded(kShallows, 0.42 * smoothstep(0, 0.12, std::sqrt(std::max(height, 0.0)) * 0.25));
    colour = laid_over(
        colour, faded(kShallows, 0.6 * contour(0.16, 0.45) + 0.45 * contour(0.065, 0.4) + 0.3 * contour(0.018, 0.35)));
    // A wash dries darker at its edge.
    const double depth = 0.4 + 0.42 * smoothstep(2.2 * kShore, kShore, height) + 0.1 * fractal_noise(grain, 33, 3);
    colour = mix(colour, faded(wash, depth), smoothstep(-0.7, 0.7, (height - kShore) / slope));
    return laid_over(
        colour, faded(kShoreInk, 0.85 * contour(kShore, 0.8) + 0.13 * contour(0.75, 0.4) + 0.13 * contour(1.2, 0.4)));
  });
}

}  // namespace towline
