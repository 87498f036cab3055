// The coordinate systems of an SVG: transforms, boxes and viewports.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "core/maths.hpp"

namespace towline::svg {

/// An affine transform, with SVG's names for its parts. `(m * n)(p)` is `m(n(p))`.
struct Matrix {
  double a = 1, b = 0, c = 0, d = 1, e = 0, f = 0;

  static Matrix shift(double x, double y) { return {1, 0, 0, 1, x, y}; }
  static Matrix scale(double x, double y) { return {x, 0, 0, y, 0, 0}; }
  static Matrix turn(double degrees);

  Vec2 operator()(Vec2 p) const { return {a * p.x + c * p.y + e, b * p.x + d * p.y + f}; }
  Matrix operator*(const Matrix& inner) const;
  [[nodiscard]] bool is_invertible() const;
  [[nodiscard]] Matrix inverse() const;
  /// How long a unit step along each axis becomes.
  [[nodiscard]] Vec2 stretch() const;
  [[nodiscard]] std::string text() const;
};

/// An upright rectangle, which starts empty.
struct Box {
  static constexpr double kFar = std::numeric_limits<double>::infinity();
  double left = kFar, top = kFar, right = -kFar, bottom = -kFar;

  static Box sized(double x, double y, double width, double height) { return {x, y, x + width, y + height}; }

  [[nodiscard]] double width() const { return right - left; }
  [[nodiscard]] double height() const { return bottom - top; }
  [[nodiscard]] bool has_area() const { return width() > 0 && height() > 0; }
  [[nodiscard]] bool holds(const Box& other) const;
  [[nodiscard]] Box grown(double margin) const {
    return {left - margin, top - margin, right + margin, bottom + margin};
  }
  [[nodiscard]] Box through(const Matrix& matrix) const;
  /// Maps the unit square onto the box, which is what `objectBoundingBox` means.
  [[nodiscard]] Matrix units() const { return {width(), 0, 0, height(), left, top}; }
  void add(Vec2 point);
  void add(const Box& other);
};

Matrix transform_of(std::string_view text);

std::optional<Box> view_box_of(std::string_view text);

/// Places `view` in `port`, as the `preserveAspectRatio` value `aspect` asks.
Matrix fit_view(const Box& view, const Box& port, std::string_view aspect);

/// The length of which a radius or a stroke's width may be a percentage.
double diagonal_of(Vec2 viewport);

}  // namespace towline::svg
