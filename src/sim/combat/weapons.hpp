#pragma once

#include <memory>

#include "sim/flight/hull.hpp"
#include "sim/state/ship.hpp"

namespace towline {

bool has_ammunition(const Mount& mount);

/// The weapon that a pilot aims the ship by: the first primary that is fixed to the hull, or else any. Null if unarmed.
const OutfitDef* main_weapon(const Ship& ship);

/// Aims and fires every ship's weapons over the tick that the bodies have just flown. Beams strike at once, so hulls
/// and lines must have been indexed.
void fire_weapons(World& world);

/// Nothing is heard from further away than this, in metres.
inline constexpr double kHearingRange = 2200;

/// Event: `ship` fired a weapon within the player's hearing.
struct WeaponFired {
  ShipId ship;
  Vec2 pos;
  std::shared_ptr<const OutfitDef> weapon;
};

/// Event: `ship`, which has handlers, fired a round or lit a beam.
struct ScriptedShipFired {
  ShipId ship;
  Vec2 pos;
  std::shared_ptr<const OutfitDef> weapon;
};

}  // namespace towline
