#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "content/career/faction_def.hpp"

namespace towline {

enum class Attitude : std::uint8_t { kHostile, kNeutral, kFriendly };

inline constexpr std::array<std::string_view, 3> kAttitudeNames{"hostile", "neutral", "friendly"};

struct Faction {
  std::shared_ptr<const FactionDef> def;  ///< It is null for `kNoSide` and `kPlayerSide`.
  double standing = 0;                    ///< What the faction thinks of the player.
};

template <class Visit>
void fields(Faction& faction, Visit& visit) {
  visit("def", faction.def);
  visit("standing", faction.standing);
}

}  // namespace towline
