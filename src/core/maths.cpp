#include "core/maths.hpp"

#include <array>
#include <cstddef>
#include <limits>

namespace towline {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();

/// The Taylor coefficients sign^i / (first + stride i)!.
template <std::size_t N>
constexpr std::array<double, N> inverse_factorials(int first, int stride, double sign) {
  std::array<double, N> terms{};
  for (std::size_t i = 0; i < N; ++i) {
    double factorial = 1;
    for (int k = 2; k <= first + stride * static_cast<int>(i); ++k) factorial *= k;
    terms[i] = (i % 2 == 1 ? sign : 1) / factorial;
  }
  return terms;
}

/// The Taylor coefficients sign^i / (2i + 1).
template <std::size_t N>
constexpr std::array<double, N> inverse_odds(double sign) {
  std::array<double, N> terms{};
  for (std::size_t i = 0; i < N; ++i) terms[i] = (i % 2 == 1 ? sign : 1) / static_cast<double>(2 * i + 1);
  return terms;
}

// Each series is long enough that the first term left out is below 1e-17 on its reduced range.
constexpr auto kSine = inverse_factorials<9>(1, 2, -1);
constexpr auto kCosine = inverse_factorials<9>(0, 2, -1);
constexpr auto kExponential = inverse_factorials<14>(0, 1, 1);
constexpr auto kArctangent = inverse_odds<21>(-1);
constexpr auto kAreaTangent = inverse_odds<11>(1);

template <std::size_t N>
double polynomial(const std::array<double, N>& terms, double x) {
  double sum = terms[N - 1];
  for (std::size_t i = N - 1; i > 0; --i) sum = sum * x + terms[i - 1];
  return sum;
}

// Constants split into a head of at most 33 bits and a tail, so that a whole multiple of the head is exact.
constexpr double kHalfPiHead = 1.57079632673412561417;
constexpr double kHalfPiTail = 6.07710050650619224932e-11;
constexpr double kLn2Head = 6.93147180369123816490e-01;
constexpr double kLn2Tail = 1.90821492927058770002e-10;

/// For x from 0 to 1.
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
  const Vec2 near{polynomial(kCosine, rest * rest), rest * polynomial(kSine, rest * rest)};
  const Vec2 turned = (quarters & 1) != 0 ? left_of(near) : near;
  return (quarters & 2) != 0 ? -turned : turned;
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
  const double doublings = std::floor(x * std::numbers::log2e + 0.5);
  const double rest = (x - doublings * kLn2Head) - doublings * kLn2Tail;
  return std::ldexp(polynomial(kExponential, rest), static_cast<int>(doublings));
}

double logarithm(double x) {
  if (x == 0) return -kInfinity;
  if (!(x > 0)) return kNotANumber;
  if (x == kInfinity) return x;
  int doublings = 0;
  double rest = std::frexp(x, &doublings);
  if (rest < std::numbers::sqrt2 / 2) {
    rest *= 2;
    --doublings;
  }
  const double ratio = (rest - 1) / (rest + 1);
  return doublings * kLn2Head + (2 * ratio * polynomial(kAreaTangent, ratio * ratio) + doublings * kLn2Tail);
}

}  // namespace towline
