#pragma once

#include <array>
#include <memory>
#include <vector>

#include "content/defs/faction_def.hpp"
#include "sim/state/ship.hpp"

namespace towline {

enum class Attitude : std::uint8_t { kHostile, kNeutral, kFriendly };
inline constexpr std::array<std::string_view, 3> kAttitudeNames{"hostile", "neutral", "friendly"};

struct Faction {
  std::shared_ptr<const FactionDef> def;  ///< Null for the first two sides.
  double standing = 0;                    ///< Toward the player.
};

template <class Visit>
void fields(Faction& faction, Visit& visit) {
  visit("def", faction.def);
  visit("standing", faction.standing);
}

/// Gives each faction that has none a side, after `kNoSide` and `kPlayerSide`, and its starting standing.
void add_factions(World& world, const std::vector<std::shared_ptr<const FactionDef>>& defs);

/// Puts every standing back to where a new player starts.
void reset_standings(World& world);

/// `kNoSide` for null.
Side side_of(const World& world, const FactionDef* faction);

/// Between two sides, whatever their ships have done to each other.
Attitude side_attitude(const World& world, Side a, Side b);

/// Between two ships, grudges included. It is the same both ways.
Attitude attitude(const World& world, BodyIndex a, BodyIndex b);

/// Something that the player did to a ship of this side costs `standing` with it. Its allies mind too, and its enemies
/// approve.
void lower_standing(World& world, Side side, double standing);

/// With that side alone.
void add_standing(World& world, Side side, double points);

/// Notes that `attacker` hurt `victim`, who decides whether that means a fight.
void note_attack(World& world, ShipId victim, ShipId attacker, double damage, bool deliberate);

/// Tells a few of the nearest friends about an enemy. Returns how many heard.
int call_allies(World& world, ShipId caller, ShipId enemy);

}  // namespace towline
