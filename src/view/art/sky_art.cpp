#include "view/art/sky_art.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "view/art/noise.hpp"

namespace towline {
namespace {

/// Toward the sun: up, to the left and a little toward the viewer. A unit vector.
constexpr Point3 kSun{-0.66, 0.54, 0.522};

double dot(Point3 a, Point3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Point3 scaled(Point3 p, double s) { return {p.x * s, p.y * s, p.z * s}; }
Colour lit_by(Colour base, Colour light, double amount) {
  return {base.r + light.r * amount, base.g + light.g * amount, base.b + light.b * amount, base.a};
}

/// Returns the ground's height, which is positive above the sea.
double altitude(const Planet& planet, Point3 at, int octaves) {
  return fractal_noise(scaled(at, 1.7), static_cast<std::uint32_t>(planet.seed), octaves) -
         (planet.sea_level - 0.5) * 2;
}

Colour ground_colour(const Planet& planet, Point3 at, double height) {
  const Colour sea =
      shaded(planet.sea, mix(0.7, 1.45, smoothstep(-0.35, 0.02, height) * smoothstep(-0.8, 0.05, height)));
  if (height < -0.01) return sea;
  const double dryness = fractal_noise(scaled(at, 3.1), static_cast<std::uint32_t>(planet.seed) + 1, 3);
  Colour land = mix(planet.lowland, planet.highland, smoothstep(0.0, 0.75, height + dryness * 0.55));
  // Slopes that fall away toward the sun are brighter.
  const Point3 sunward{at.x + kSun.x * 0.006, at.y + kSun.y * 0.006, at.z + kSun.z * 0.006};
  land = shaded(land, 1 + std::clamp((height - altitude(planet, sunward, 7)) * 4.5, -0.3, 0.3));
  return mix(sea, land, smoothstep(-0.01, 0.012, height));
}

double cloud_cover(const Planet& planet, Point3 at) {
  if (planet.clouds == 0) return 0;
  const auto seed = static_cast<std::uint32_t>(planet.seed);
  const double swirl = fractal_noise(scaled(at, 2.2), seed + 2, 2) * 0.55;
  const double density = fractal_noise({at.x * 2.2 + swirl, at.y * 4.6 + at.x * 1.2 + swirl, at.z * 2.2}, seed + 3, 6);
  const double threshold = 0.6 - planet.clouds * 1.3;
  return smoothstep(threshold, threshold + 0.65, density) * 0.95;
}

/// `at` is on the unit sphere, so it is its own normal.
Colour surface_colour(const Planet& planet, Point3 at) {
  const double sun = dot(at, kSun);
  const double daylight = smoothstep(-0.16, 0.5, sun) * mix(0.72, 1.0, clamp01(sun));
  const double height = altitude(planet, at, 7);
  const double cloud = cloud_cover(planet, at);
  Colour colour = shaded(mix(ground_colour(planet, at, height), rgb(0xf2f5fa), cloud), 0.045 + daylight * 0.9);

  if (height < 0) {
    const double glint = smoothstep(0.93, 1, (sun + at.z) / std::sqrt(2 + 2 * kSun.z));
    colour = lit_by(colour, rgb(0xfff1d6), square(glint) * 0.22 * (1 - cloud));
  }
  const double haze = square(1 - at.z) * (1.15 - at.z) + 0.04;
  return lit_by(colour, planet.air, haze * 0.72 * (smoothstep(-0.4, 0.45, sun) + 0.07));
}

}  // namespace

Image paint_planet(const Planet& planet, int size) {
  const double pixel = 2 * kPlanetImageReach / size;
  const double airiness = std::max({planet.air.r, planet.air.g, planet.air.b});
  return paint(size, size, [&](Vec2 p) {
    p = p * kPlanetImageReach;
    const double reach = length(p);
    const double sunlit = smoothstep(-0.5, 0.6, dot(Point3{p.x, p.y, 0}, kSun)) + 0.06;
    const double thinning = clamp01((kPlanetImageReach - reach) / (kPlanetImageReach - 1));
    const Colour halo = faded(planet.air, square(square(thinning)) * sunlit * airiness * 0.75);
    if (reach >= 1 + pixel) return halo;
    const Colour surface = surface_colour(planet, {p.x, p.y, std::sqrt(std::max(1 - square(reach), 0.0))});
    return mix(surface, halo, smoothstep(1 - pixel, 1 + pixel, reach));
  });
}

Image paint_nebula(const Sky& sky, int size) {
  constexpr int kCells = 4;
  const auto seed = static_cast<std::uint32_t>(sky.seed);
  return paint(size, size, [&](Vec2 p) {
    // The last row and column repeat the first, so that filtering shows no seam between tiles.
    p = p * (kCells / 2.0 * size / (size - 1));
    const auto layer = [&](Vec2 at, std::uint32_t which, int octaves) {
      return fractal_noise({at.x, at.y, 0}, seed + which, octaves, kCells);
    };
    const Vec2 warped = p + Vec2{layer(p, 1, 3), layer(p, 2, 3)} * 0.3;
    const double gas = layer(warped, 3, 6);
    const double knots = layer(warped, 4, 5);
    const double dust = 1 - 0.75 * smoothstep(0.0, 0.7, layer(warped * 2, 5, 5));
    Colour colour = rgb(0x03050b);
    colour = lit_by(colour, sky.haze, smoothstep(-0.6, 1.0, gas) * 0.62 * dust);
    return lit_by(colour, sky.glow, smoothstep(-0.25, 1.0, knots) * smoothstep(-0.5, 0.6, gas) * 0.7 * dust);
  });
}

}  // namespace towline
