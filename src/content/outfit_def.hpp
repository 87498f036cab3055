#pragma once

#include <array>
#include <string_view>

#include "content/definition.hpp"

namespace towline {

enum class OutfitKind : std::uint8_t { kHarpoon, kWinch };
inline constexpr std::array<std::string_view, 2> kOutfitKindNames{"harpoon", "winch"};

enum class SlotKind : std::uint8_t { kTow };
inline constexpr std::array<std::string_view, 1> kSlotKindNames{"tow"};

enum class Size : std::uint8_t { kSmall, kMedium, kLarge };
inline constexpr std::array<std::string_view, 3> kSizeNames{"small", "medium", "large"};

struct HarpoonSpec {
  double range = 0;
  double speed = 700;
  double delay = 0.5;
  double arc = 180;  ///< Degrees.
  double strength = 0;
  double stiffness = 2e5;
  double damping = 0.5;
  double max_stretch = 0.1;
  double line_mass = 0.005;
};

struct WinchSpec {
  double reel_speed = 0;
  double pull = 1e12;
  double capacity = 500;
};

/// Of the specs, only the one for its kind is filled in.
struct OutfitDef : Definition {
  static constexpr std::string_view kFolder = "outfits";

  std::string name;
  std::string description;
  OutfitKind kind = OutfitKind::kHarpoon;
  Size size = Size::kSmall;
  double mass = 0;
  double price = 0;

  HarpoonSpec harpoon;
  WinchSpec winch;
};

SlotKind slot_for(OutfitKind kind);

void walk(Schema& schema, OutfitDef& outfit);

/// The fields that a harpoon's line shares with `world.tether`.
void walk_line(Schema& schema, double& stiffness, double& damping, double& max_stretch);

}  // namespace towline
