#pragma once

#include <array>
#include <utility>

#include "core/colour.hpp"

// The colours of the HUD and menus. Each text colour has a contrast of at least 4.5:1 on a panel.
namespace towline::theme {

inline constexpr Colour kInk = rgb(0xe6eef8);
inline constexpr Colour kDim = rgb(0x9db0c6);
inline constexpr Colour kAccent = rgb(0x62d6ff);
inline constexpr Colour kGood = rgb(0x74e8a6);
inline constexpr Colour kCaution = rgb(0xffbe55);
inline constexpr Colour kDanger = rgb(0xff7d70);
inline constexpr Colour kFuel = rgb(0xc9a2ff);
inline constexpr Colour kSheet = rgb(0x070d18);
inline constexpr Colour kPanel = faded(kSheet, 0.82);
inline constexpr Colour kEdge = faded(rgb(0x7fb4e0), 0.38);
inline constexpr Colour kTrack = faded(rgb(0x7fb4e0), 0.2);

/// Blue, yellow and orange-red differ in lightness too, and stay apart under each common kind of colour blindness.
inline constexpr std::array kColourBlindSwaps{std::pair(kGood, rgb(0x6ea8ff)), std::pair(kCaution, rgb(0xfff06a)),
                                              std::pair(kDanger, rgb(0xff8a2a))};

/// From the edge of the window to a panel, and from a panel's edge to its contents, in points.
inline constexpr double kMargin = 14;

}  // namespace towline::theme
