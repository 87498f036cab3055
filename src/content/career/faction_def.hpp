#pragma once

#include <string_view>
#include <vector>

#include "content/schema/definition.hpp"
#include "core/colour.hpp"

namespace towline {

/// Defines a faction, with its allies, its enemies and its first opinion of the player.
struct FactionDef : Definition {
  static constexpr std::string_view kFolder = "factions";

  std::string name;
  std::string description;
  std::vector<std::string> allies;
  std::vector<std::string> enemies;
  std::vector<std::string> illegal;
  double standing = 0;
  Colour colour = rgb(0x9db0c6);
};

inline constexpr double kMaxStanding = 100;

void walk(Schema& schema, FactionDef& faction);

}  // namespace towline
