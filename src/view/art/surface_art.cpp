#include "view/art/surface_art.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "view/art/noise.hpp"

namespace towline {
namespace {

/// One plate of the pattern, which runs from 0 to 1 each way.
struct HullPlate {
  Vec2 low;
  Vec2 size;
  std::uint64_t seed = 0;
};

/// Finds the plate at a point, by halving the pattern across its longer side a random number of times.
HullPlate plate_at(Vec2 at) {
  HullPlate plate{{}, {1, 1}, 5};
  for (int depth = 0; depth < 7 && (depth < 4 || plate.seed % 3 != 0); ++depth) {
    const bool across = plate.size.x > plate.size.y || (plate.size.x == plate.size.y && (plate.seed & 8U) != 0);
    const Vec2 half = across ? Vec2{plate.size.x / 2, 0} : Vec2{0, plate.size.y / 2};
    const bool beyond = dot(at - plate.low - half, half) >= 0;
    plate = {beyond ? plate.low + half : plate.low, plate.size - half, scramble(plate.seed + (beyond ? 1 : 2))};
  }
  return plate;
}

/// Returns the brightness of a plate at `at`, which is measured from its middle. `pixel` is the size of one pixel.
double plate_light(const HullPlate& plate, Vec2 at, double pixel) {
  const Vec2 margin = plate.size / 2 - Vec2{std::abs(at.x), std::abs(at.y)};
  const double inset = std::min(margin.x, margin.y);
  const auto within = [&](double half_width, double off) {
    return smoothstep(half_width + pixel / 2, half_width - pixel / 2, std::abs(off)) *
           std::min(2 * half_width / pixel, 1.0);
  };
  double light = mix(0.74, 0.95, to_fraction(plate.seed));
  const std::uint64_t fitting = (plate.seed >> 8U) % 9;
  if (fitting == 0 && inset > 0.022) light *= 0.62 + 0.2 * direction(at.x * 420).x * smoothstep(0.008, 0.004, pixel);
  if (fitting == 1) light *= 1 - 0.4 * within(0.002, inset - 0.022);
  if (fitting == 2) light *= 1 - 0.4 * within(0.0025, length(at) - 0.024);
  light *= 1 - 0.45 * within(0.003, length(margin - Vec2{0.011, 0.011}));
  return light * (1 + 0.1 * within(0.002, inset - 0.004)) * (1 - 0.6 * within(0.0024, inset));
}

}  // namespace

Image paint_plating(int size) {
  return paint(size, size, [&](Vec2 p) {
    const Vec2 at = (p + Vec2{1, 1}) / 2;
    const HullPlate plate = plate_at(at);
    const double stain = fractal_noise({at.x * 5, at.y * 5, 0}, 3, 2, 5);
    return shaded({}, clamp01(plate_light(plate, at - plate.low - plate.size / 2, 1.0 / size) * (1 + 0.09 * stain)));
  });
}

Image paint_stone(Colour ore, int size) {
  struct Pit {
    Vec2 centre;
    double radius = 0;
  };
  Random random{11};
  std::array<Pit, 16> pits;
  for (Pit& pit : pits) {
    pit.centre.x = random.fraction();
    pit.centre.y = random.fraction();
    pit.radius = 0.018 + 0.075 * square(random.fraction());
  }
  const auto relief = [&](Vec2 at) {
    double height = 0.012 * fractal_noise({at.x * 8, at.y * 8, 0}, 1, 5, 8);
    for (const Pit& pit : pits) {
      const Vec2 off = at - pit.centre;
      const double out = length({off.x - std::floor(off.x + 0.5), off.y - std::floor(off.y + 0.5)}) / pit.radius;
      height += pit.radius * (0.42 * smoothstep(0.3, 1, out) - 0.1 * smoothstep(1, 1.5, out));
    }
    return height;
  };
  return paint(size, size, [&](Vec2 p) {
    const Vec2 at = (p + Vec2{1, 1}) / 2;
    const double slope = (relief(at) - relief(at + Vec2{-0.003, 0.003})) / 0.0042;
    const double light = 0.8 * (1 + std::clamp(slope * 0.7, -0.5, 0.4));
    const double grain = fractal_noise({at.x * 3, at.y * 3, 0}, 2, 4, 3);
    const Colour stone = mix(rgb(0x8d8378), rgb(0x73767f), smoothstep(-0.4, 0.4, grain));
    return mix(shaded(stone, light), shaded(ore, light), 0.5 * smoothstep(0.04, 0.01, std::abs(grain - 0.45)));
  });
}

}  // namespace towline
