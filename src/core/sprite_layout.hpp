#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

namespace towline {

/// Each is a quarter turn anticlockwise from the one before.
enum class Facing : std::int32_t { kRight, kUp, kLeft, kDown };
inline constexpr std::array<std::string_view, 4> kFacingNames{"right", "up", "left", "down"};

/// Says which part of an image file is the sprite, and which way its nose points there.
struct SpriteLayout {
  Facing faces = Facing::kRight;
  int columns = 1;
  int rows = 1;
  int frame = 1;  ///< Frames are counted from 1, along each row from the top.

  auto operator<=>(const SpriteLayout&) const = default;
};

}  // namespace towline
