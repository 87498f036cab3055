#pragma once

#include <cstdint>

namespace towline {

struct Point3 {
  double x = 0;
  double y = 0;
  double z = 0;
};

/// Smooth random values from about -1 to 1, with features one unit across and `octaves` finer layers on top.
/// If `period` is not 0, the pattern repeats after that many units in x and y.
double fractal_noise(Point3 at, std::uint32_t seed, int octaves, int period = 0);

}  // namespace towline
