#pragma once

#include <algorithm>
#include <array>

#include "core/colour.hpp"
#include "sim/state/command.hpp"

namespace towline {

enum class EffectKind : std::uint8_t { kFlash, kRing, kSparks, kExplosion, kBeam };
inline constexpr std::array<std::string_view, 5> kEffectKindNames{"flash", "ring", "sparks", "explosion", "beam"};

/// Event: a script asked for something to be seen, which does nothing else.
struct EffectShown {
  Vec2 pos;
  Vec2 vel;
  Vec2 reach;  ///< A beam runs from `pos` by this much.
  std::array<float, 3> colour{};
  double size = 0;
  EffectKind kind = EffectKind::kFlash;
};

struct ShowEffect {
  static constexpr std::array kForm{"show_effect", "kind", "pos", "vel", "reach", "size", "colour"};
  static constexpr Range kSize{1, 5000, "m"};
  EffectKind kind = EffectKind::kFlash;
  Vec2 pos;
  Vec2 vel;
  Vec2 reach;
  double size = 60;
  Colour colour = rgb(0x62d6ff);

  [[nodiscard]] bool valid() const {
    return kSize.contains(size) && std::ranges::all_of(std::array{colour.r, colour.g, colour.b},
                                                       [](double part) { return part >= 0 && part <= 1; });
  }
};
inline Refusal check(const World& /*world*/, const ShowEffect& /*command*/) { return {}; }
void apply(World& world, const ShowEffect& command);

}  // namespace towline
