// This header gives the laws of fields and of steering their operations on SIMD vectors. It has no include guard, since
// a simd.cpp includes it once for each instruction set, after Highway's own headers.

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/maths.hpp"
#include "core/series.hpp"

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

  /// This mirrors `direction` in core/maths.cpp, for angles within a million radians.
  static HWY_INLINE Pair direction(V angle) {
    using Integers = hn::Rebind<std::int32_t, D>;
    const V half = hn::IfThenElse(angle < broadcast(0), broadcast(-0.5), broadcast(0.5));
    const auto quadrant = hn::DemoteTo(Integers(), angle * broadcast(2 / kPi) + half);
    const V quarters = hn::PromoteTo(D(), quadrant);
    const V rest = (angle - quarters * broadcast(kHalfPiHead)) - quarters * broadcast(kHalfPiTail);
    const Pair near{polynomial(kCosine, rest * rest), rest * polynomial(kSine, rest * rest)};
    const Mask odd = hn::PromoteTo(D(), hn::And(quadrant, hn::Set(Integers(), 1))) > broadcast(0);
    const Mask back = hn::PromoteTo(D(), hn::And(quadrant, hn::Set(Integers(), 2))) > broadcast(0);
    const Pair turned{choose(odd, hn::Neg(near.y), near.x), choose(odd, near.x, near.y)};
    return {choose(back, hn::Neg(turned.x), turned.x), choose(back, hn::Neg(turned.y), turned.y)};
  }
};

}  // namespace towline::HWY_NAMESPACE
