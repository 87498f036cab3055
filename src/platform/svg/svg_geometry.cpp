#include "platform/svg/svg_geometry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "platform/svg/svg_values.hpp"

namespace towline::svg {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

Matrix one_transform(std::string_view name, std::vector<double> v) {
  if (v.empty()) return {};
  if (name == "scale") return Matrix::scale(v.front(), v.back());
  v.resize(6);
  if (name == "matrix") return {v[0], v[1], v[2], v[3], v[4], v[5]};
  if (name == "translate") return Matrix::shift(v[0], v[1]);
  if (name == "rotate") return Matrix::shift(v[1], v[2]) * Matrix::turn(v[0]) * Matrix::shift(-v[1], -v[2]);
  if (name == "skewX") return {.c = std::tan(v[0] * kRadiansPerDegree)};
  if (name == "skewY") return {.b = std::tan(v[0] * kRadiansPerDegree)};
  return {};
}

}  // namespace

Matrix Matrix::turn(double degrees) {
  const double cosine = std::cos(degrees * kRadiansPerDegree);
  const double sine = std::sin(degrees * kRadiansPerDegree);
  return {cosine, sine, -sine, cosine, 0, 0};
}

Matrix Matrix::operator*(const Matrix& inner) const {
  const Vec2 origin = (*this)({inner.e, inner.f});
  return {a * inner.a + c * inner.b,
          b * inner.a + d * inner.b,
          a * inner.c + c * inner.d,
          b * inner.c + d * inner.d,
          origin.x,
          origin.y};
}

bool Matrix::is_invertible() const { return std::isnormal(a * d - b * c) && std::isfinite(e + f); }

Matrix Matrix::inverse() const {
  const double area = a * d - b * c;
  return Matrix{d / area, -b / area, -c / area, a / area, 0, 0} * shift(-e, -f);
}

Vec2 Matrix::stretch() const { return {std::hypot(a, b), std::hypot(c, d)}; }

std::string Matrix::text() const {
  return fmt::format("matrix({:.8g} {:.8g} {:.8g} {:.8g} {:.8g} {:.8g})", a, b, c, d, e, f);
}

bool Box::holds(const Box& other) const {
  return other.left >= left && other.top >= top && other.right <= right && other.bottom <= bottom;
}

Box Box::through(const Matrix& matrix) const {
  Box moved;
  if (left > right) return moved;
  for (const Vec2 corner : {Vec2{left, top}, Vec2{right, top}, Vec2{left, bottom}, Vec2{right, bottom}}) {
    moved.add(matrix(corner));
  }
  return moved;
}

void Box::add(Vec2 point) { add(Box{point.x, point.y, point.x, point.y}); }

void Box::add(const Box& other) {
  *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
           std::max(bottom, other.bottom)};
}

Matrix transform_of(std::string_view text) {
  Matrix matrix;
  while (!text.empty()) {
    skip_separators(text);
    const std::string_view name = trimmed(take_until(text, '('));
    matrix = matrix * one_transform(name, numbers_in(take_until(text, ')')));
  }
  return matrix;
}

std::optional<Box> view_box_of(std::string_view text) {
  const std::vector<double> v = numbers_in(text);
  if (v.size() != 4 || v[2] <= 0 || v[3] <= 0) return std::nullopt;
  return Box::sized(v[0], v[1], v[2], v[3]);
}

Matrix fit_view(const Box& view, const Box& port, std::string_view aspect) {
  const auto says = [&](std::string_view word) { return aspect.find(word) != std::string_view::npos; };
  const auto align = [&](std::string_view low, std::string_view high) { return says(low) ? 0 : says(high) ? 1 : 0.5; };
  double x = port.width() / view.width();
  double y = port.height() / view.height();
  if (!says("none")) x = y = says("slice") ? std::max(x, y) : std::min(x, y);
  return Matrix::shift(port.left + (port.width() - view.width() * x) * align("xMin", "xMax"),
                       port.top + (port.height() - view.height() * y) * align("YMin", "YMax")) *
         Matrix::scale(x, y) * Matrix::shift(-view.left, -view.top);
}

double diagonal_of(Vec2 viewport) { return std::hypot(viewport.x, viewport.y) / std::numbers::sqrt2; }

}  // namespace towline::svg
