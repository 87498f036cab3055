#pragma once

#include "core/vec2.hpp"

namespace towline {

/// Holds an sRGB colour with straight alpha. Each component runs from 0 to 1.
struct Colour {
  double r = 1;
  double g = 1;
  double b = 1;
  double a = 1;

  friend constexpr bool operator==(const Colour&, const Colour&) = default;
};

template <class Visit>
void fields(Colour& colour, Visit& visit) {
  visit("r", colour.r);
  visit("g", colour.g);
  visit("b", colour.b);
  visit("a", colour.a);
}

/// Makes an opaque colour from 0xRRGGBB.
constexpr Colour rgb(unsigned hex) {
  return {(hex >> 16U & 0xffU) / 255.0, (hex >> 8U & 0xffU) / 255.0, (hex & 0xffU) / 255.0};
}

constexpr Colour faded(Colour c, double opacity) { return {c.r, c.g, c.b, c.a * opacity}; }
constexpr Colour shaded(Colour c, double light) { return {c.r * light, c.g * light, c.b * light, c.a}; }

constexpr Colour mix(Colour from, Colour to, double t) {
  return {mix(from.r, to.r, t), mix(from.g, to.g, t), mix(from.b, to.b, t), mix(from.a, to.a, t)};
}

}  // namespace towline
