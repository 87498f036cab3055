#include "core/power.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numbers>

namespace towline {
namespace {

/// Holds a number as the sum of two doubles, of which `low` is no more than half of the last place of `high`.
struct DoubleDouble {
  double high = 0;
  double low = 0;
};

constexpr DoubleDouble kPreciseLn2{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

/// Returns a sum and its rounding error (Knuth's two-sum).
constexpr DoubleDouble exact_sum(double a, double b) {
  const double sum = a + b;
  const double from_b = sum - a;
  return {sum, (a - (sum - from_b)) + (b - from_b)};
}

/// Splits a number into halves of 26 bits, whose products are exact (Veltkamp's splitting).
constexpr DoubleDouble halves_of(double a) {
  const double scaled = a * (0x1p27 + 1);
  const double high = scaled - (scaled - a);
  return {high, a - high};
}

/// Returns a product and its rounding error (Dekker's product).
constexpr DoubleDouble exact_product(double a, double b) {
  const DoubleDouble x = halves_of(a);
  const DoubleDouble y = halves_of(b);
  const double product = a * b;
  return {product, (((x.high * y.high - product) + x.high * y.low) + x.low * y.high) + x.low * y.low};
}

constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble sum = exact_sum(a.high, b.high);
  return exact_sum(sum.high, sum.low + (a.low + b.low));
}

constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble product = exact_product(a.high, b.high);
  return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

constexpr DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
  const double quotient = a.high / b.high;
  return exact_sum(quotient, (a + b * DoubleDouble{-quotient}).high / b.high);
}

/// Each series has enough terms that the first one left out is below 1e-31 on its reduced range.
using PreciseSeries = std::array<DoubleDouble, 22>;

constexpr PreciseSeries kPreciseArtanh = [] {
  PreciseSeries terms;
  for (std::size_t i = 0; i < terms.size(); ++i)
    terms[i] = DoubleDouble{1} / DoubleDouble{static_cast<double>(2 * i + 1)};
  return terms;
}();

constexpr PreciseSeries kPreciseExponential = [] {
  PreciseSeries terms{DoubleDouble{1}};
  for (std::size_t i = 1; i < terms.size(); ++i) terms[i] = terms[i - 1] / DoubleDouble{static_cast<double>(i)};
  return terms;
}();

DoubleDouble sum_series(const PreciseSeries& terms, DoubleDouble x) {
  DoubleDouble sum;
  for (std::size_t i = terms.size(); i-- > 0;) sum = sum * x + terms[i];
  return sum;
}

/// Returns the natural logarithm of a positive, finite number.
DoubleDouble precise_logarithm(double x) {
  int exponent = 0;
  double rest = std::frexp(x, &exponent);
  if (rest < std::numbers::sqrt2 / 2) {
    rest *= 2;
    --exponent;
  }
  const DoubleDouble ratio = DoubleDouble{rest - 1} / exact_sum(rest, 1);
  return kPreciseLn2 * DoubleDouble{static_cast<double>(exponent)} +
         DoubleDouble{2} * ratio * sum_series(kPreciseArtanh, ratio * ratio);
}

double positive_power(double base, double exponent) {
  constexpr double kBeyondRange = 800;  // e to the power of this overflows, and its reciprocal underflows.
  if (base == 1) return 1;
  const DoubleDouble log = precise_logarithm(base);
  const double estimate = log.high * exponent;
  if (std::abs(estimate) > kBeyondRange) return estimate > 0 ? std::numeric_limits<double>::infinity() : 0;
  const double twos = std::floor(estimate * std::numbers::log2e + 0.5);
  const DoubleDouble rest = log * DoubleDouble{exponent} + kPreciseLn2 * DoubleDouble{-twos};
  return std::ldexp(sum_series(kPreciseExponential, rest).high, static_cast<int>(twos));
}

}  // namespace

double power(double base, double exponent) {
  constexpr double kNoNumber = std::numeric_limits<double>::quiet_NaN();
  if (exponent == 0 || base == 1) return 1;
  if (std::isnan(base) || std::isnan(exponent)) return kNoNumber;
  // The C standard gives each of these results as exactly 0, 1 or infinity.
  if (base == 0 || std::isinf(base) || std::isinf(exponent)) return std::pow(base, exponent);
  if (exponent == 2) return base * base;
  if (base > 0) return positive_power(base, exponent);
  if (exponent != std::floor(exponent)) return kNoNumber;
  const double size = positive_power(-base, exponent);
  return std::fmod(exponent, 2) == 0 ? size : -size;
}

}  // namespace towline
