#include "view/art/sky_art.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "core/random.hpp"
#include "view/art/noise.hpp"

namespace towline {
namespace {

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

Colour ground_colour(const Planet& planet, Point3 at, double height, Point3 sunward) {
  const Colour sea =
      shaded(planet.sea, mix(0.7, 1.45, smoothstep(-0.35, 0.02, height) * smoothstep(-0.8, 0.05, height)));
  if (height < -0.01) return sea;
  const double dryness = fractal_noise(scaled(at, 3.1), static_cast<std::uint32_t>(planet.seed) + 1, 3);
  Colour land = mix(planet.lowland, planet.highland, smoothstep(0.0, 0.75, height + dryness * 0.55));
  // Slopes that fall away toward the sun are brighter.
  const Point3 beside{at.x + sunward.x * 0.006, at.y + sunward.y * 0.006, at.z + sunward.z * 0.006};
  land = shaded(land, 1 + std::clamp((height - altitude(planet, beside, 7)) * 4.5, -0.3, 0.3));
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
Colour surface_colour(const Planet& planet, Point3 at, Point3 sunward) {
  const double sun = dot(at, sunward);
  const double daylight = smoothstep(-0.16, 0.5, sun) * mix(0.72, 1.0, clamp01(sun));
  const double height = altitude(planet, at, 7);
  const double cloud = cloud_cover(planet, at);
  Colour colour = shaded(mix(ground_colour(planet, at, height, sunward), rgb(0xf2f5fa), cloud), 0.1 + daylight * 0.85);

  if (height < 0) {
    const double glint = smoothstep(0.93, 1, (sun + at.z) / std::sqrt(2 + 2 * sunward.z));
    colour = lit_by(colour, rgb(0xfff1d6), square(glint) * 0.22 * (1 - cloud));
  }
  const double haze = square(1 - at.z) * (1.15 - at.z) + 0.04;
  return lit_by(colour, planet.air, haze * 0.72 * (smoothstep(-0.4, 0.45, sun) + 0.16));
}

}  // namespace

Image paint_planet(const Planet& planet, Vec2 toward_sun, int size) {
  // The light also comes a little from the viewer's side.
  const Point3 sunward{toward_sun.x * 0.853, toward_sun.y * 0.853, 0.522};
  const double pixel = 2 * kPlanetImageReach / size;
  const double airiness = std::max({planet.air.r, planet.air.g, planet.air.b});
  return paint(size, size, [&](Vec2 p) {
    p = p * kPlanetImageReach;
    const double reach = length(p);
    const double sunlit = smoothstep(-0.5, 0.6, dot(Point3{p.x, p.y, 0}, sunward)) + 0.06;
    const double thinning = clamp01((kPlanetImageReach - reach) / (kPlanetImageReach - 1));
    const Colour halo = faded(planet.air, square(square(thinning)) * sunlit * airiness * 0.75);
    if (reach >= 1 + pixel) return halo;
    const Colour surface = surface_colour(planet, {p.x, p.y, std::sqrt(std::max(1 - square(reach), 0.0))}, sunward);
    return mix(surface, halo, smoothstep(1 - pixel, 1 + pixel, reach));
  });
}

Sun sun_of(const Sky& sky) {
  Random random{scramble(static_cast<std::uint64_t>(sky.seed) + 77)};
  const Colour warm = mix(rgb(0xff9a55), rgb(0xffe9b8), random.fraction());
  const Colour colour = mix(warm, rgb(0xb5d2ff), square(square(random.fraction())));
  const double radius = random.between(15, 25) * sky.sun_size;
  // Straight down would be behind the instruments.
  return {direction(to_radians(sky.sun_bearing.value_or(random.between(-30, 210)))), sky.sun.value_or(colour), radius};
}

}  // namespace towline
