#pragma once

#include <rapidcheck.h>

#include <cmath>

#include "core/maths.hpp"
#include "core/random.hpp"
#include "support.hpp"

// Generators for property tests. Each draws one value, so call them one to a statement.
namespace towline::test {

/// Evenly from `low` to `high`, and often exactly one or the other.
inline double any_between(double low, double high) {
  const int step = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(-100'000, 1'100'000));
  return step >= 1'000'000 ? high : mix(low, high, std::max(step, 0) / 1e6);
}

/// Evenly over the orders of magnitude from `low` to `high`.
inline double any_scale(double low, double high) {
  return std::clamp(std::exp(any_between(std::log(low), std::log(high))), low, high);
}

inline bool any_chance(double chance) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 1000)) < chance * 1000;
}

inline Vec2 any_vector(double shortest, double longest) {
  const double size = any_scale(shortest, longest);
  return direction(any_between(-kPi, kPi)) * size;
}

template <class Property>
void expect_property(Property property) {
  seed_properties();
  EXPECT_TRUE(rc::check(property));
}

}  // namespace towline::test
