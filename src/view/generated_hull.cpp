#include "view/generated_hull.hpp"

#include <fmt/core.h>

#include "core/hash.hpp"
#include "platform/image.hpp"

namespace towline {
namespace {

std::string hex(Colour colour) {
  const Pixel pixel = to_pixel(colour);
  return fmt::format("#{:02x}{:02x}{:02x}", pixel[0], pixel[1], pixel[2]);
}

/// A gradient across the ship, lit along the centre line.
std::string rounding(const char* id, Colour colour, double half_width) {
  return fmt::format(
      R"(<linearGradient id="{0}" gradientUnits="userSpaceOnUse" x1="0" y1="-{1:.0f}" x2="0" y2="{1:.0f}">
<stop offset="0" stop-color="{2}"/><stop offset="0.5" stop-color="{3}"/><stop offset="1" stop-color="{2}"/></linearGradient>)",
      id, half_width, hex(shaded(colour, 0.45)), hex(colour));
}

/// One side's wing, stripe and engine pod. They meet the default nozzles.
std::string wing(Random& random) {
  const double root = random.between(15, 50);
  const double tip = random.between(-45, -5);
  const double notch = random.between(-70, -48);
  return fmt::format(R"svg(<path d="M{0:.0f} 16L{1:.0f} 58H-62L{2:.0f} 34L-72 14z" fill="url(#wing)"/>
<path d="M{0:.0f} 16L{1:.0f} 58h-13L{3:.0f} 16z" fill="url(#accent)"/>
<path d="M-48 26H-12M-50 44H-30" fill="none" stroke-width="1.2"/>
<rect x="-68" y="51" width="{4:.0f}" height="11" rx="5" fill="#aab4c2"/>
<rect x="-6" y="30" width="36" height="12" rx="4" fill="#7c8796"/>)svg",
                     root, tip, notch, root - 16, tip + 84);
}

}  // namespace

std::string generated_hull(const ShipDef& ship) {
  Random random{hash_of(ship.name)};
  const std::string side = wing(random);
  const double beam = random.between(22, 32);
  const double nose = random.between(4, 15);
  const double canopy = random.between(30, 56);
  return fmt::format(R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="-100 -100 200 200">
<defs>{0}{1}{2}{3}</defs><g stroke="#10151d" stroke-width="2" stroke-linejoin="round">
{4}<g transform="scale(1 -1)">{4}</g><rect x="-88" y="-18" width="26" height="36" rx="4" fill="#4a5361"/>
<path d="M94 -{6:.0f}Q99 0 94 {6:.0f}Q60 {5:.0f} 10 {5:.0f}H-58L-76 19V-19L-58 -{5:.0f}H10Q60 -{5:.0f} 94 -{6:.0f}z" fill="url(#hull)"/>
<rect x="-62" y="-7" width="76" height="14" rx="4" fill="url(#accent)"/>
<path d="M-40 -{5:.0f}V-7M-40 7V{5:.0f}M-6 -{5:.0f}V-7M-6 7V{5:.0f}" fill="none" stroke-width="1.2"/>
<ellipse cx="{7:.0f}" rx="19" ry="10" fill="url(#glass)"/></g></svg>)svg",
                     rounding("hull", rgb(0xe4e9f0), beam), rounding("wing", rgb(0xaab4c2), 75),
                     rounding("accent", ship.colour, 110), rounding("glass", rgb(0x6fc8f0), 10), side, beam, nose,
                     canopy);
}

}  // namespace towline
