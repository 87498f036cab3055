#pragma once

#include <cstdint>

#include "core/maths.hpp"

namespace towline {

/// Scrambles 64 bits so that every output bit depends on every input bit (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

/// Converts the top 53 bits to a number from 0 up to, but not including, 1.
constexpr double to_fraction(std::uint64_t bits) { return static_cast<double>(bits >> 11U) * 0x1p-53; }

/// Generates random numbers by SplitMix64, with distributions that are the same under every standard library. Never
/// draw twice in one argument list: compilers evaluate arguments in different orders.
struct Random {
  std::uint64_t state = 0;

  std::uint64_t bits() { return scramble(state += 0x9e3779b97f4a7c15U); }
  double fraction() { return to_fraction(bits()); }
  double between(double low, double high) { return mix(low, high, fraction()); }
  Vec2 heading() { return direction(between(-kPi, kPi)); }

  /// Draws an integer from 0 to `highest`, uniformly.
  std::uint64_t up_to(std::uint64_t highest) {
    std::uint64_t mask = highest;
    for (unsigned shift = 1; shift < 64; shift *= 2) mask |= mask >> shift;
    for (;;) {
      const std::uint64_t drawn = bits() & mask;
      if (drawn <= highest) return drawn;
    }
  }
};

template <class Visit>
void fields(Random& random, Visit& visit) {
  visit("state", random.state);
}

}  // namespace towline
