#include "view/art/generated_hull.hpp"

#include <fmt/format.h>

#include <array>

#include "content/defs/system_def.hpp"
#include "core/hash.hpp"
#include "platform/pixels/image.hpp"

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

/// What stands at the end of a station's arm, along +x from `root`: a solar array, a row of tanks or a dock.
std::string outwork(std::uint64_t kind, double root) {
  constexpr std::array<std::string_view, 3> kParts{
      R"svg(<rect x="8" y="-19" width="16" height="16" fill="#27508f"/><rect x="8" y="3" width="16" height="16" fill="#27508f"/>
<path d="M16 -19V-3M16 3V19M8 -11H24M8 11H24" stroke="#8db7f0" stroke-width="0.5"/>)svg",
      R"svg(<rect x="6" y="-13" width="18" height="10" rx="5" fill="url(#hull)"/><rect x="6" y="3" width="18" height="10" rx="5" fill="url(#hull)"/>
<path d="M13 -13V-3M13 3V13" stroke="url(#accent)" stroke-width="2.5"/>)svg",
      R"svg(<path d="M10 -12H26V-7H16V7H26V12H10z" fill="#aab4c2"/><rect x="18" y="-4" width="9" height="8" fill="url(#accent)"/>)svg"};
  return fmt::format(
      R"svg(<g transform="translate({:.0f})"><rect y="-2" width="20" height="4" fill="#7c8796"/>{}</g>)svg", root,
      kParts.at(kind));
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

std::string generated_station(const Station& station) {
  Random random{scramble(static_cast<std::uint64_t>(station.seed))};
  const auto arms = static_cast<int>(3 + random.up_to(3));
  const double ring = random.between(44, 64);
  const double thickness = random.between(9, 16);
  const double hub = random.between(14, 24);
  std::string spokes;
  std::string trim;
  for (int arm = 0; arm < arms; ++arm) {
    const int angle = 360 * arm / arms;
    spokes += fmt::format(
        R"svg(<g transform="rotate({})"><rect y="-3" width="{:.0f}" height="6" fill="url(#hull)"/>{}</g>)svg", angle,
        ring, outwork(random.up_to(2), ring + thickness / 2));
    trim += fmt::format(
        R"svg(<rect transform="rotate({})" x="{:.1f}" y="-7" width="{:.1f}" height="14" rx="2" fill="url(#accent)"/>)svg",
        angle, ring - thickness / 2 - 2, thickness + 4);
  }
  for (int angle = 5; angle < 360; angle += 10) {
    const char* light = random.fraction() < 0.7 ? "#ffe2a0" : "#2a3442";
    trim.insert(
        0,
        fmt::format(
            R"svg(<rect transform="rotate({})" x="{:.1f}" y="-1.5" width="3" height="3" fill="{}" stroke="none"/>)svg",
            angle, ring - 1.5, light));
  }
  return fmt::format(R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="-100 -100 200 200">
<defs>{0}{1}</defs><g stroke="#10151d" stroke-width="0.9" stroke-linejoin="round">{2}
<g fill="none"><circle r="{3:.0f}" stroke-width="{4:.1f}"/><circle r="{3:.0f}" stroke="#5d6876" stroke-width="{5:.1f}"/>
<circle r="{3:.0f}" stroke="#a4aebb" stroke-width="{6:.1f}"/></g>{7}
<circle r="{8:.0f}" fill="url(#hull)"/><circle r="{9:.0f}" fill="url(#accent)"/><circle r="4" fill="#ffe2a0"/></g></svg>)svg",
                     rounding("hull", rgb(0xd5dbe4), 26), rounding("accent", station.colour, 26), spokes, ring,
                     thickness + 2, thickness, thickness * 0.55, trim, hub, hub * 0.6);
}

}  // namespace towline
