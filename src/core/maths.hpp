#pragma once

#include <numbers>

#include "core/vec2.hpp"

// This header has deterministic transcendental functions. The C library's differ in their last bits between systems and
// processors. These use only operations that IEEE 754 defines exactly, so they give the same bits everywhere.
namespace towline {

inline constexpr double kPi = std::numbers::pi;
inline constexpr double kTau = 2 * kPi;

constexpr double to_radians(double degrees) { return degrees * (kPi / 180); }
constexpr double to_degrees(double radians) { return radians * (180 / kPi); }

/// Returns the unit vector (cos, sin) of an angle in radians.
Vec2 direction(double angle);

/// Returns the angle of a vector, from -pi to pi. The zero vector gives 0.
double angle_of(Vec2 v);

/// Returns the equivalent angle from -pi to pi.
double wrap_angle(double angle);

double exponential(double x);
double logarithm(double x);

constexpr double clamp01(double x) { return x < 0 ? 0 : (x > 1 ? 1 : x); }

/// Rises smoothly from 0 at `from` to 1 at `to`.
constexpr double smoothstep(double from, double to, double x) {
  const double t = clamp01((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

}  // namespace towline
