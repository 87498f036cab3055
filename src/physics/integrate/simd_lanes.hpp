// This header gives the laws of fields and of steering their operations on SIMD vectors. It has no include guard, since
// a simd.cpp includes it once for each instruction set, after Highway's own headers.

#include <array>
#include <cstddef>

namespace towline::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// `D` is Highway's tag for a vector of doubles.
template <class D>
struct SimdLanes {
  using V = hn::Vec<D>;
  using Mask = hn::Mask<D>;

  struct Pair {
    V x;
    V y;
  };

  static HWY_INLINE V broadcast(double value) { return hn::Set(D(), value); }
  static HWY_INLINE V root(V value) { return hn::Sqrt(value); }
  static HWY_INLINE V magnitude(V value) { return hn::Abs(value); }
  static HWY_INLINE V choose(Mask mask, V yes, V no) { return hn::IfThenElse(mask, yes, no); }
  static HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(D(), mask); }

  /// This has the operations of `polynomial` in core/series.hpp, in the same order.
  template <std::size_t N>
  static HWY_INLINE V polynomial(const std::array<double, N>& terms, V x) {
    const V squared = x * x;
    V odd = broadcast(terms[N - 2]);
    V even = broadcast(terms[N - 1]);
#pragma GCC unroll 16
    for (std::size_t i = N - 3; i > 0; i -= 2) {
      odd = odd * squared + broadcast(terms[i - 1]);
      even = even * squared + broadcast(terms[i]);
    }
    return broadcast(terms[0]) + (odd * x + even * squared);
  }
};

}  // namespace towline::HWY_NAMESPACE
