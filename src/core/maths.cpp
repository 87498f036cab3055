#include "core/maths.hpp"

#include <limits>

#include "core/series.hpp"

namespace towline {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();

/// Returns the arctangent of an x from 0 to 1.
double arctangent(double x) {
  if (x <= std::numbers::sqrt2 - 1) return x * polynomial(kArctangent, x * x);
  const double shifted = (x - 1) / (x + 1);
  return kPi / 4 + shifted * polynomial(kArctangent, shifted * shifted);
}

}  // namespace

Vec2 direction(double angle) {
  if (!(std::abs(angle) < 1e6)) {
    if (!std::isfinite(angle)) return {kNotANumber, kNotANumber};
    angle = wrap_angle(angle);
  }
  const auto quarters = static_cast<int>(angle * (2 / kPi) + (angle < 0 ? -0.5 : 0.5));
  const double rest = (angle - quarters * kHalfPiHead) - quarters * kHalfPiTail;
  const double cosine = polynomial(kCosine, rest * rest);
  const double sine = rest * polynomial(kSine, rest * rest);
  // The quadrant is looked up, because the processor could not foresee a branch on it.
  const std::array<double, 4> cosines{cosine, -sine, -cosine, sine};
  return {cosines[static_cast<unsigned>(quarters) % 4], cosines[static_cast<unsigned>(quarters + 3) % 4]};
}

double angle_of(Vec2 v) {
  const double across = std::abs(v.x);
  const double up = std::abs(v.y);
  if (across == 0 && up == 0) return 0;
  double angle = kPi / 4;
  if (across != up) angle = up < across ? arctangent(up / across) : kPi / 2 - arctangent(across / up);
  if (v.x < 0) angle = kPi - angle;
  return v.y < 0 ? -angle : angle;
}

double wrap_angle(double angle) { return std::abs(angle) <= kPi ? angle : std::remainder(angle, kTau); }

double exponential(double x) {
  if (std::isnan(x)) return x;
  if (x > 710) return kInfinity;
  if (x < -746) return 0;
  const double exponent = std::floor(x * std::numbers::log2e + 0.5);
  const double rest = (x - exponent * kLn2Head) - exponent * kLn2Tail;
  return std::ldexp(polynomial(kExponential, rest), static_cast<int>(exponent));
}

double logarithm(double x) {
  if (x == 0) return -kInfinity;
  if (!(x > 0)) return kNotANumber;
  if (x == kInfinity) return x;
  int exponent = 0;
  double rest = std::frexp(x, &exponent);
  if (rest < std::numbers::sqrt2 / 2) {
    rest *= 2;
    --exponent;
  }
  const double ratio = (rest - 1) / (rest + 1);
  return exponent * kLn2Head + (2 * ratio * polynomial(kArtanh, ratio * ratio) + exponent * kLn2Tail);
}

}  // namespace towline
