#pragma once

#include "core/vec2.hpp"

namespace towline {

/// The compiler works on both of these with one instruction, on any processor, and chooses between them with no branch.
using TwoDoubles = double __attribute__((vector_size(2 * sizeof(double))));

inline TwoDoubles packed(Vec2 v) { return TwoDoubles{v.x, v.y}; }

inline void add_to(Vec2& sum, TwoDoubles change) {
  const TwoDoubles result = packed(sum) + change;
  sum = {result[0], result[1]};
}

/// Returns the dot products of `a` with `b`, and of `c` with `d`.
inline TwoDoubles two_dots(TwoDoubles a, TwoDoubles b, TwoDoubles c, TwoDoubles d) {
  const TwoDoubles first = a * b;
  const TwoDoubles second = c * d;
  return TwoDoubles{first[0], second[0]} + TwoDoubles{first[1], second[1]};
}

}  // namespace towline
