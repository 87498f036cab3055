#include "view/art/noise.hpp"

#include <array>
#include <cmath>

#include "core/vec2.hpp"

namespace towline {
namespace {

/// The slope at a lattice point, along the offset from that point.
double slope(std::uint32_t hash, double x, double y, double z) {
  hash = (hash ^ (hash >> 15U)) * 0x2c1b3c6dU;
  hash ^= hash >> 13U;
  const auto part = [hash](unsigned shift) { return static_cast<std::int8_t>(hash >> shift) / 128.0; };
  return part(0) * x + part(8) * y + part(16) * z;
}

/// One axis of a point: the hashes of the lattice planes on either side, and how far it is between them.
struct Axis {
  std::array<std::uint32_t, 2> planes;
  double offset;
  double weight;
};

Axis axis_of(double position, int period, std::uint32_t prime) {
  const double low = std::floor(position);
  const auto plane = [&](int index) {
    return static_cast<std::uint32_t>(period == 0 ? index : (index % period + period) % period) * prime;
  };
  const double t = position - low;
  return {{plane(static_cast<int>(low)), plane(static_cast<int>(low) + 1)}, t, t * t * t * (t * (t * 6 - 15) + 10)};
}

double gradient_noise(Point3 at, std::uint32_t seed, int period) {
  const Axis x = axis_of(at.x, period, 0x8da6b343U);
  const Axis y = axis_of(at.y, period, 0xd8163841U);
  const Axis z = axis_of(at.z, 0, 0xcb1ab31fU);
  const auto row = [&](unsigned j, unsigned k) {
    const std::uint32_t hash = seed + y.planes[j] + z.planes[k];
    return mix(slope(hash + x.planes[0], x.offset, y.offset - j, z.offset - k),
               slope(hash + x.planes[1], x.offset - 1, y.offset - j, z.offset - k), x.weight);
  };
  const double near = mix(row(0, 0), row(1, 0), y.weight);
  return z.offset == 0 ? near : mix(near, mix(row(0, 1), row(1, 1), y.weight), z.weight);
}

}  // namespace

double fractal_noise(Point3 at, std::uint32_t seed, int octaves, int period) {
  double sum = 0;
  double strength = 1.5;
  for (int octave = 0; octave < octaves; ++octave) {
    seed = seed * 0x9e3779b1U + 0x7f4a7c15U;
    sum += strength * gradient_noise(at, seed, period);
    // The shift keeps the layers' lattices, where each is zero, from lining up.
    at = {at.x * 2 + 0.37, at.y * 2 + 0.61, at.z * 2};
    period *= 2;
    strength *= 0.53;
  }
  return sum;
}

}  // namespace towline
