#pragma once

#include <cmath>

namespace towline {

/// Holds a point or direction in the plane. The y axis points up, and positive angles are counter-clockwise.
struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 operator*(Vec2 a, double s) { return {a.x * s, a.y * s}; }
constexpr Vec2 operator/(Vec2 a, double s) { return {a.x / s, a.y / s}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }

constexpr double square(double x) { return x * x; }
constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr double length_squared(Vec2 a) { return dot(a, a); }
inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline double distance(Vec2 a, Vec2 b) { return length(b - a); }

/// Returns `a` turned a quarter turn counter-clockwise.
constexpr Vec2 left_of(Vec2 a) { return {-a.y, a.x}; }

/// Takes `a` from the frame whose x axis is the unit vector `axis` into the world.
constexpr Vec2 rotate(Vec2 a, Vec2 axis) { return {a.x * axis.x - a.y * axis.y, a.x * axis.y + a.y * axis.x}; }

/// Takes `a` from the world into the frame whose x axis is the unit vector `axis`, which undoes `rotate`.
constexpr Vec2 unrotate(Vec2 a, Vec2 axis) { return {dot(a, axis), cross(axis, a)}; }

constexpr double mix(double a, double b, double t) { return a + (b - a) * t; }
constexpr Vec2 mix(Vec2 a, Vec2 b, double t) { return a + (b - a) * t; }

/// Returns the direction of `a`, or `fallback` if `a` is too short to have one.
inline Vec2 unit(Vec2 a, Vec2 fallback = {1, 0}) {
  const double size = length(a);
  return size > 1e-12 ? a / size : fallback;
}

/// Returns `a` with its length clamped to `limit`.
inline Vec2 shortened(Vec2 a, double limit) {
  const double size = length(a);
  return size > limit ? a * (limit / size) : a;
}

inline bool is_finite(Vec2 a) { return std::isfinite(a.x) && std::isfinite(a.y); }

}  // namespace towline
