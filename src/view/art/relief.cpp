#include "view/art/relief.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"

namespace towline {
namespace {

/// Shading is smooth, so a tile is never larger than this, in pixels.
constexpr int kLargestTile = 256;

// These are the cosine and the sine of the light's height above the plane.
constexpr double kLightAcross = 0.82;
constexpr double kLightAbove = 0.572;

constexpr double kDeepestShade = 0.78;
constexpr double kBrightestShine = 0.62;

/// A number for each pixel, which is zero outside the image.
struct HeightMap {
  int width;
  int height;
  std::vector<double> values = std::vector<double>(static_cast<std::size_t>(width) * height);

  double& at(int x, int y) { return values[static_cast<std::size_t>(y) * width + x]; }
  [[nodiscard]] double get(int x, int y) const {
    return x < 0 || y < 0 || x >= width || y >= height ? 0 : values[static_cast<std::size_t>(y) * width + x];
  }
};

/// Returns how far each solid pixel is from a clear one, by a sweep each way.
HeightMap depths_in(const Image& image) {
  constexpr double kDiagonal = std::numbers::sqrt2;
  HeightMap depths{image.width, image.height};
  const auto sweep = [&](int x, int y, int back) {
    return std::min({depths.get(x + back, y) + 1, depths.get(x, y + back) + 1, depths.get(x - 1, y + back) + kDiagonal,
                     depths.get(x + 1, y + back) + kDiagonal});
  };
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) depths.at(x, y) = image.at(x, y)[3] > 127 ? sweep(x, y, -1) : 0;
  }
  for (int y = image.height - 1; y >= 0; --y) {
    for (int x = image.width - 1; x >= 0; --x) depths.at(x, y) = std::min(depths.at(x, y), sweep(x, y, 1));
  }
  return depths;
}

HeightMap smoothed(const HeightMap& map) {
  HeightMap result{map.width, map.height};
  const auto row = [&](int x, int y) { return map.get(x - 1, y) + 2 * map.get(x, y) + map.get(x + 1, y); };
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) result.at(x, y) = (row(x, y - 1) + 2 * row(x, y) + row(x, y + 1)) / 16;
  }
  return result;
}

/// Returns heights in pixels. `sharpness`, from 0 to 1, scales the part that brightness has in them.
HeightMap heights_of(const Image& image, double sharpness) {
  const int size = std::max(image.width, image.height);
  HeightMap heights = depths_in(image);
  const double deepest = std::max(std::ranges::max(heights.values), 1.0);
  for (double& height : heights.values) height = 0.8 * std::sqrt(height * (2 * deepest - height));
  // This rounds off the creases where two edges are equally far.
  for (int pass = 0; pass <= size / 24; ++pass) heights = smoothed(heights);
  HeightMap detail{image.width, image.height};
  for (std::size_t i = 0; i < image.pixels.size(); ++i) {
    const Pixel& pixel = image.pixels[i];
    detail.values[i] = (pixel[0] + 2.0 * pixel[1] + pixel[2]) * pixel[3] / (4 * 255 * 255) * 0.024 * size * sharpness;
  }
  detail = smoothed(detail);
  for (std::size_t i = 0; i < detail.values.size(); ++i) heights.values[i] += detail.values[i];
  return heights;
}

/// Returns the light that a pixel gets, which is `kLightAbove` on the flat.
double light_at(const HeightMap& heights, int x, int y, Vec2 toward) {
  constexpr int kSteps = 7;
  const Vec2 slope{(heights.get(x + 1, y) - heights.get(x - 1, y)) / 2,
                   (heights.get(x, y + 1) - heights.get(x, y - 1)) / 2};
  const double facing = (kLightAbove - kLightAcross * dot(slope, toward)) / std::sqrt(1 + length_squared(slope));
  const double stride = std::max(std::max(heights.width, heights.height) / 64.0, 1.0);
  double horizon = 0;
  for (int step = 1; step <= kSteps; ++step) {
    const Vec2 off = toward * (step * stride);
    const double there =
        heights.get(x + static_cast<int>(std::lround(off.x)), y + static_cast<int>(std::lround(off.y)));
    horizon = std::max(horizon, (there - heights.get(x, y)) / (step * stride));
  }
  return std::max(facing, 0.0) * (1 - 0.8 * smoothstep(0.35, 0.85, horizon));
}

Pixel overlay_for(const Pixel& pixel, double light) {
  const double opacity = pixel[3] / 255.0;
  if (light < kLightAbove) return to_pixel({0, 0, 0, opacity * kDeepestShade * (1 - light / kLightAbove)});
  const auto brightened = [&](std::size_t part) { return pixel[part] / 255.0 * 1.45 + 0.22; };
  return to_pixel({brightened(0), brightened(1), brightened(2),
                   opacity * kBrightestShine * (light - kLightAbove) / (1 - kLightAbove)});
}

}  // namespace

Image paint_relief(const Image& sprite) {
  constexpr int kTiles = kReliefColumns * kReliefRows;
  const Image image = shrunk(sprite, kLargestTile);
  // A large sprite's own lines are finer than a tile can follow, and would only be smudged.
  const HeightMap heights = heights_of(image, square(1.0 * image.width / sprite.width));
  Image sheet(image.width * kReliefColumns, image.height * kReliefRows);
  for (int tile = 0; tile < kTiles; ++tile) {
    const Vec2 toward = direction(kTau * tile / kTiles);
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        if (image.at(x, y)[3] == 0) continue;
        sheet.at(tile % kReliefColumns * image.width + x, tile / kReliefColumns * image.height + y) =
            overlay_for(image.at(x, y), light_at(heights, x, y, toward));
      }
    }
  }
  return sheet;
}

}  // namespace towline
