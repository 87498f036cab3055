#pragma once

#include <array>
#include <cstddef>

namespace towline {

// This header has the series behind core/maths.hpp. The SIMD code shares them, so that it gives the same bits.

/// Returns the Taylor coefficients sign^i / (first + stride i)!.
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

/// Returns the Taylor coefficients sign^i / (2i + 1).
template <std::size_t N>
constexpr std::array<double, N> inverse_odds(double sign) {
  std::array<double, N> terms{};
  for (std::size_t i = 0; i < N; ++i) terms[i] = (i % 2 == 1 ? sign : 1) / static_cast<double>(2 * i + 1);
  return terms;
}

// Each series is long enough that the first term left out is below 1e-17 on its reduced range.
inline constexpr auto kSine = inverse_factorials<9>(1, 2, -1);
inline constexpr auto kCosine = inverse_factorials<9>(0, 2, -1);
inline constexpr auto kExponential = inverse_factorials<15>(0, 1, 1);
inline constexpr auto kArctangent = inverse_odds<21>(-1);
inline constexpr auto kArtanh = inverse_odds<11>(1);

/// Evaluates a polynomial. After the constant term, odd and even terms are summed separately, so that the processor can
/// work on both sums at once.
template <std::size_t N>
double polynomial(const std::array<double, N>& terms, double x) {
  static_assert(N % 2 == 1);
  const double squared = x * x;
  double odd = terms[N - 2];
  double even = terms[N - 1];
#pragma GCC unroll 16
  for (std::size_t i = N - 3; i > 0; i -= 2) {
    odd = odd * squared + terms[i - 1];
    even = even * squared + terms[i];
  }
  return terms[0] + (odd * x + even * squared);
}

// Each constant is split into a head of at most 33 bits and a tail, so that a whole multiple of the head is exact.
inline constexpr double kHalfPiHead = 1.57079632673412561417;
inline constexpr double kHalfPiTail = 6.07710050650619224932e-11;
inline constexpr double kLn2Head = 6.93147180369123816490e-01;
inline constexpr double kLn2Tail = 1.90821492927058770002e-10;

}  // namespace towline
