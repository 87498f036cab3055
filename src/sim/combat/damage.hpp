#pragma once

#include <array>
#include <memory>

#include "sim/state/command.hpp"

namespace towline {

struct Damage {
  double damage = 0;
  bool ion = false;
  ShipId attacker;  ///< The ship that fired, or that answers for a collision. It is empty for a script's damage.
  bool deliberate = false;  ///< The attacker was aiming at this ship.
  bool collision = false;
  bool accident = false;  ///< The attacker is not to blame, so nobody takes offence and no standing is lost.
};

/// Disables a ship as damage would, with the event and the loss of standing that go with that.
void disable(World& world, ShipId id);

/// Damage comes off the shield, and then off the armour. A weapon always disables a ship before it destroys it.
void take_damage(World& world, ShipId ship, const Damage& incoming);

/// Whether the player had a ship, and it is now gone or has no armour left.
bool is_player_lost(const World& world);

/// Names the mission, hull or outfit whose handler has just destroyed the player's ship as the cause of death.
void blame_script(World& world, const Text& source);

/// Removes the ships that have no armour left, leaving their wreckage, and the objects whose time is up.
/// It waits for the end of the tick, so that no index goes stale within one.
void remove_destroyed(World& world);

/// Event: `ship` lost power. `by` is empty if no ship did it.
struct ShipDisabled {
  ShipId ship;
  ShipId by;
  Vec2 pos;
  Vec2 vel;
  double radius = 0;
};

/// Event: `ship` is gone. `by` is empty if no ship did it.
struct ShipDestroyed {
  ShipId ship;
  ShipId by;
  Vec2 pos;
  Vec2 vel;
  double radius = 0;
  std::shared_ptr<const Ship> remains;  ///< Its last state, if it has handlers that must hear of this.
};

struct Disable {
  static constexpr std::array kForm{"disable", "ship"};
  ShipId ship;
};
inline Refusal check(const World& /*world*/, const Disable& /*command*/) { return {}; }
void apply(World& world, const Disable& command);

/// Makes a ship whole, and gives it its power back.
struct Mend {
  static constexpr std::array kForm{"mend", "ship"};
  ShipId ship;
};
inline Refusal check(const World& /*world*/, const Mend& /*command*/) { return {}; }
void apply(World& world, const Mend& command);

/// Event: a script damaged `ship` in the name of `by`.
struct ShipHarmed {
  ShipId ship;
  ShipId by;
  double damage = 0;
};

/// Damages a ship. With an attacker, it counts as a shot that was meant for the ship.
struct Harm {
  static constexpr std::array kForm{"harm", "ship", "damage", "by"};
  static constexpr Needs kNeeds = Needs::kShipInPlay;
  static constexpr Range kDamage{0, 1e300};
  ShipId ship;
  double damage = 0;
  ShipId by;

  [[nodiscard]] bool valid() const { return kDamage.contains(damage); }
};
inline Refusal check(const World& /*world*/, const Harm& /*command*/) { return {}; }
void apply(World& world, const Harm& command);

}  // namespace towline
