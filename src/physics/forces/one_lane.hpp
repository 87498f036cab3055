#pragma once

#include <array>
#include <cmath>

#include "core/series.hpp"
#include "core/vec2.hpp"

namespace towline {

/// Gives the laws of fields and of steering their operations on plain numbers.
struct OneLane {
  using V = double;
  using Pair = Vec2;

  static double broadcast(double value) { return value; }
  static double root(double value) { return std::sqrt(value); }
  static double magnitude(double value) { return std::abs(value); }
  static double choose(bool condition, double yes, double no) { return condition ? yes : no; }
  static bool any(bool condition) { return condition; }

  template <std::size_t N>
  static double polynomial(const std::array<double, N>& terms, double x) {
    return towline::polynomial(terms, x);
  }
};

}  // namespace towline
