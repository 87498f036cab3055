#pragma once

#include <array>
#include <memory>
#include <vector>

#include "content/career/faction_def.hpp"
#include "sim/state/command.hpp"
#include "sim/state/faction.hpp"

namespace towline {

/// Gives each faction that has none a side, after `kNoSide` and `kPlayerSide`, and its starting standing.
void add_factions(World& world, const std::vector<std::shared_ptr<const FactionDef>>& defs);

/// Puts every standing back to where a new player starts.
void reset_standings(World& world);

/// A faction that a script has changed has a new definition, so addresses do not tell. Either may be null.
bool is_same_faction(const FactionDef* a, const FactionDef* b);

/// Whether a ship is on the player's side, or escorts the player, or escorts a ship that does.
bool is_with_player(const World& world, BodyIndex i);

/// Ends whatever fight `id` has with `other`.
void stand_down(World& world, ShipId id, ShipId other);

/// A faction's index in the world, or `kNoSide` for null.
Side side_of(const World& world, const FactionDef* faction);

/// How two sides stand to each other, whatever their ships have done.
Attitude side_attitude(const World& world, Side a, Side b);

/// How two ships stand to each other, counting their grudges and traits. It is the same both ways. The ships that fly
/// with the player are friends, whatever their factions think.
Attitude attitude(const World& world, BodyIndex a, BodyIndex b);

/// Has one ship escort another, or none. A ship that joins the player this way ends its fights with the player's side.
void set_leader(World& world, ShipId id, ShipId leader);

/// Something that the player did to a ship of this side costs `standing` with it. Its allies mind too, and its enemies
/// approve.
void lower_standing(World& world, Side side, double standing);

/// Changes the player's standing with one side, and not with its allies or enemies.
void add_standing(World& world, Side side, double points);

/// Notes that `attacker` hurt `victim`, who decides whether that means a fight.
void note_attack(World& world, ShipId victim, ShipId attacker, double damage, bool deliberate);

/// Event: `ship` let a hit from the player pass, with a warning.
struct ShipWarned {
  ShipId ship;
  Vec2 pos;
};

/// Event: `ship` turned on `by`, who had been no enemy.
struct ShipProvoked {
  ShipId ship;
  ShipId by;
  Vec2 pos;
};

/// Changes the player's standing with one faction alone.
struct AddStanding {
  static constexpr std::array kForm{"add_standing", "faction", "points"};
  static constexpr Range kPoints{-2 * kMaxStanding, 2 * kMaxStanding};
  std::shared_ptr<const FactionDef> faction;
  double points = 0;

  [[nodiscard]] bool valid() const { return faction && kPoints.contains(points); }
};
inline Refusal check(const World& /*world*/, const AddStanding& /*command*/) { return {}; }
void apply(World& world, const AddStanding& command);

struct SetFaction {
  static constexpr std::array kForm{"set_faction", "ship", "faction"};
  ShipId ship;
  std::shared_ptr<const FactionDef> faction;  ///< Null for none.
};
Refusal check(const World& world, const SetFaction& command);
void apply(World& world, const SetFaction& command);

/// Tells a few of the nearest friends about an enemy.
struct CallAllies {
  static constexpr std::array kForm{"call_allies", "ship", "enemy"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  ShipId ship;
  ShipId enemy;
};
Refusal check(const World& world, const CallAllies& command);
void apply(World& world, const CallAllies& command);

}  // namespace towline
